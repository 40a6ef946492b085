title: Invocations
codes:
  AB8230:
    severity: warning
    meaning: An error reached no handler while an MCP route ran. The server logs it and carries on.
    recovery: Await every promise, and catch errors in timers and callbacks.
  AB8231:
    {
      status: [404],
      meaning: No route or invocation has that id.,
      recovery: "`agent-bundle inspect` lists the routes. The server keeps the last 200 invocations.",
    }
  AB8232:
    {
      status: [409],
      meaning: No build has been published.,
      recovery: Fix what Problems or `agent-bundle validate` lists.,
    }
  AB8233:
    {
      meaning: The input does not match the route's schema.,
      recovery: Correct the field that the message names.,
    }
  AB8234:
    {
      status: [429],
      meaning: The invocation queue is full.,
      recovery: "Wait for earlier invocations to end, or cancel some.",
    }
  AB8235:
    severity: warning
    meaning: The route's process sent reports that are malformed or past a limit. They were left out.
    recovery: Do not write to file descriptor 3, and keep rendered values under 512 levels deep.
  AB8236:
    meaning: The route's process crashed, exited or ran out of time.
    recovery: Return or throw instead of ending the process. For long work, raise `render.maxElapsedMs`.
  AB8237:
    {
      status: [400],
      meaning: The invocation request is malformed.,
      recovery: Correct the field that the message names.,
    }
  AB8239:
    {
      status: [409],
      meaning: A new build was published while the invocation was queued or after the one that its `epochId` names.,
      recovery: "Run it again, on the new build.",
    }
  AB8250: { meaning: The published artifact cannot be read., recovery: Rebuild. }
  AB8251:
    {
      meaning: The route has no executable for this surface or host.,
      recovery: Choose one of the surfaces that the route's leaf lists.,
    }
  AB8252:
    {
      meaning: The route's module or handler failed.,
      recovery: "Fix the error, or return `<Agent.Error>` for a failure that the model should see.",
    }
  AB8256:
    { status: [409], meaning: The invocation has already ended., recovery: Read it instead of cancelling it. }
  AB8257:
    status: [409]
    meaning: The source does not build, and the last good build would answer with old code.
    recovery: Fix the build's errors. To run the last good build anyway, send `lastGood` or name its epoch.
  AB8258:
    status: [409]
    meaning: The folder to run in is not there, or the server does not know its id.
    recovery: Name a folder that exists, or run in the dev server's workspace.
