title: Events and hooks
codes:
  AB4300:
    meaning: A file under src/events is not an event's handler or view.
    recovery: Name it after an event, such as src/events/tool/before.ts, or start its name with `_`.
  AB4301:
    meaning: A tool selector cannot be put in a host's words.
    recovery: "Use `shell`, `file.read`, `file.write`, `mcp`, `agent` or `<host>:<Name>`, or leave that host out with `targets`."
  AB4302:
    meaning: A plugin with hooks is built for two targets that cannot share a folder.
    recovery: Build them apart, each with its own `--target` and `--output`.
  AB4303:
    meaning: A configured hook's handler, or a gate's view, is missing or is not a function.
    recovery: Name a TypeScript or JavaScript file in the project, and default-export a function from it.
  AB4304:
    severity: warning
    meaning: No selected target runs this handler.
    recovery: Select a target that has the event, or remove the handler.
  AB4305:
    meaning: A hook asks to deny when it fails, and its event is not one that a hook can guard.
    recovery: "Remove `onError`. Only `tool/before`, `permission/request` and `prompt/submit` take `deny`."
  AB4306:
    severity: warning
    meaning: The bundler failed to join a handler into one file. The hook works, and starts more slowly.
    recovery: Report this as a bug in agent-bundle, with the message.
  AB4310:
    severity: warning
    meaning: A host cannot express part of a handler's answer, so the wrapper left it out.
    recovery: Answer differently for that host, or leave the host out with `targets`.
  AB4311:
    severity: info
    meaning: A host cannot ask the user, so the wrapper denied instead.
    recovery: Write a reason that also reads well as a refusal.
  AB4312:
    severity: warning
    meaning: The host would not start the hook for this tool, so it was not run.
    recovery: "Choose an input for a tool that `tools` selects, or add the tool there. A fixture of a miss expects `result: { fires: false }`."
  AB4313:
    meaning: The input is not an envelope of this event.
    recovery: Start from one of the event's fixtures.
  AB4314:
    severity: warning
    meaning: A host's envelope was written with canonical field names, which its wrapper does not read.
    recovery: "Use the host's own keys, such as `tool_name`. The event's built-in fixtures show them."
  AB4315:
    meaning: A host's envelope is larger than a hook reads, so the handler did not run.
    recovery: Have the agent work in smaller pieces.
  AB8255:
    status: [400]
    meaning: The handler runs only on a host's envelope, and no host was named.
    recovery: "Set `surface.host`, or pass `--host`."
