$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  HostSessionId:
    description: The name of one terminal. It is not the host's own session id.
    type: string
    pattern: "^hs_[0-9a-z]{16}$"
    examples: [hs_0123456789abcdef]
  HostSession:
    description: A host that runs, or ran, in a terminal of the server.
    type: object
    additionalProperties: false
    required: [id, host, state, startedAt, cols, rows, authority]
    properties:
      id: { $ref: "#/$defs/HostSessionId" }
      host: { $ref: "./common.yaml#/$defs/Host" }
      state:
        {
          type: string,
          enum: [running, exited, terminated],
          description: "`exited`: the host ended by itself. `terminated`: the server ended it.",
        }
      startedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      cols: &cells { type: integer, minimum: 1, maximum: 500 }
      rows: *cells
      authority:
        description: What the host works on, and the plugin that it runs.
        type: object
        additionalProperties: false
        required: [projectRoot, epochId, install]
        properties:
          projectRoot: { type: string }
          epochId: { type: string }
          install: { type: string }
      endedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      exitCode: { type: integer }
      signal: { type: string, description: "The name of the signal that ended the host, such as SIGKILL." }
      pid: { type: integer, description: "Absent once the host has ended." }
      prompt: { type: string, description: "The first prompt, if the launch gave one." }
      restartOf: { $ref: "#/$defs/HostSessionId", description: "The session that this one replaced." }
      step: { $ref: "./dev-install.yaml#/$defs/HostStep" }
      traceSessionId:
        { type: string, description: "The host's own session id, which names its group in Trace." }
  HostAvailability:
    description: Whether a host can be started in a terminal now.
    type: object
    additionalProperties: false
    required: [host, launchable]
    properties:
      host: { $ref: "./common.yaml#/$defs/Host" }
      launchable: { type: boolean }
      reason: { type: string, description: Why it cannot start. }
      executable: { type: string }
  HostSessionList:
    description: The terminals, running or ended, and the hosts that a new one could run.
    type: object
    additionalProperties: false
    required: [sessions, hosts]
    properties:
      sessions: { type: array, items: { $ref: "#/$defs/HostSession" } }
      hosts: { type: array, items: { $ref: "#/$defs/HostAvailability" } }
  HostSessionResponse:
    description: One session.
    type: object
    additionalProperties: false
    required: [session]
    properties:
      session: { $ref: "#/$defs/HostSession" }
  HostSessionLaunch:
    description: The host to start, and the size of its terminal in characters.
    type: object
    additionalProperties: false
    required: [host, cols, rows]
    properties:
      host: { $ref: "./common.yaml#/$defs/Host" }
      cols: *cells
      rows: *cells
      prompt:
        description: The first prompt. It cannot be blank, or start with a hyphen, which the host would take for a flag.
        type: string
        maxLength: 16384
        pattern: ^\s*[^\s\x00-][^\x00]*$
    examples: [{ host: claude, cols: 80, rows: 24 }]
  TerminalSize:
    description: A terminal's size in characters.
    type: object
    additionalProperties: false
    required: [cols, rows]
    properties:
      cols: *cells
      rows: *cells
    examples: [{ cols: 80, rows: 24 }]
  TerminalInput:
    description: Text for the host to read, as if it were typed. Keys such as Enter are control characters in it.
    type: object
    additionalProperties: false
    required: [data]
    properties:
      data: { type: string, maxLength: 16384 }
    examples: [{ data: hi }]
  TerminalStop:
    description: Ending a host has no options.
    type: object
    additionalProperties: false
    examples: [{}]
  HostSessionMessage:
    description: "One message of a terminal's stream: the session's state, or a piece of its output."
    oneOf:
      - type: object
        additionalProperties: false
        required: [type, session]
        properties:
          type: { type: string, enum: [state, end] }
          session: { $ref: "#/$defs/HostSession" }
      - type: object
        additionalProperties: false
        required: [type, data]
        properties:
          type: { type: string, enum: [output] }
          data:
            type: string
            description: Base64. Each connection starts with the backlog, so clear the screen first.
          replayed:
            type: boolean
            description: A reader has had these bytes before. Do not answer the terminal queries in them again.
