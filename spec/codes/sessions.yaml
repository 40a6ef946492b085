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
    meaning: A session request is malformed, or does not fit the state of the session.
    recovery: Correct what the message names. A prompt cannot be blank or start with
      a hyphen.
  AB8262:
    status:
      - 404
    meaning: No host session has that id.
    recovery: List the sessions.
  AB8263:
    status:
      - 409
    meaning: The host cannot be launched.
    recovery: Put its CLI on PATH and run `agent-bundle dev --install-host <host>`.
  AB8264:
    status:
      - 409
    meaning: Four sessions are live.
    recovery: Terminate one.
  AB8265:
    status:
      - 503
    meaning: The server is closing.
    recovery: Start it again.
