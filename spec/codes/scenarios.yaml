title: Scenarios
codes:
  AB9120:
    meaning: A scenario's file is not valid YAML, or not a scenario.
    recovery: "Write `steps`, each with one of `prompt`, `command`, `shell`, `write`, `tool`, `skill` and `say`."
  AB9121:
    meaning: A scenario expects nothing, so it could not fail.
    recovery: "Give a step an `expect`, such as `expect: blocked`."
  AB9122:
    meaning: No scenario or fixture has that name.
    recovery: Name a scenario, a fixture, a route, or a file or folder in `fixtures/`.
  AB9123:
    meaning: A step did not end as expected.
    recovery: Fix the plugin, or change the step's `expect`.
  AB9124:
    meaning: The model was not sent a text that it should see, or was sent one that it should not.
    recovery: Fix the plugin, or change what is expected.
  AB9125:
    meaning: A file is not as the scenario expects.
    recovery: Fix the plugin, or change what is expected.
  AB9126:
    meaning: The host never came to a step.
    recovery: Find what ended the turn before it. A new `prompt` starts another.
  AB9127:
    meaning: The host does not offer the tool, skill or command of a step.
    recovery: Check the name, and read what the host loaded and refused.
  AB9128:
    severity: warning
    meaning: The host cannot be made to raise a fixture's event or call, so the fixture was not rehearsed.
    recovery: "`agent-bundle check` runs it without a host."
  AB9129:
    severity: info
    meaning: A scenario or a fixture is for another host.
    recovery: Rehearse it on a host that it is for.
  AB9130:
    meaning: Nothing that was asked for could be rehearsed.
    recovery: Read why each was skipped.
  AB9131:
    meaning: The host would really run a command that must only seem to run, so the command was not sent.
    recovery: Install bash, and take settings for the shell out of the scenario's files. Otherwise report the host's version.
  AB9132:
    meaning: The host showed a form that has no fitting answer, or never asked for one of the answers.
    recovery: "Give `answers` one entry for each form, in order: `accept: {…}`, `decline` or `cancel`. Claude Code and Codex offer no sampling, so they never ask for a `model` answer."
