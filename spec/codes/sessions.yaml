title: Host sessions
codes:
  AB8260:
    status:
      - 503
    meaning: The terminal module cannot load.
    recovery: Install `@lydell/node-pty` in the project.
  AB8261:
    status:
      - 400
      - 409
    meaning: A request about a terminal is malformed, or does not fit the terminal's state.
    recovery: Correct what the message names. A prompt cannot be blank or start with
      a hyphen.
  AB8262:
    status:
      - 404
    meaning: No terminal has that id.
    recovery: List the terminals with `GET /api/sessions`.
  AB8263:
    status:
      - 409
    meaning: The host cannot be launched.
    recovery: Put its CLI on PATH and run `agent-bundle dev --install-host <host>`.
  AB8264:
    status:
      - 409
    meaning: As many terminals are running as the server allows.
    recovery: Terminate one.
  AB8265:
    status:
      - 503
    meaning: The server is closing.
    recovery: Start it again.
