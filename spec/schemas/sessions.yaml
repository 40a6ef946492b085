$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  HostSessionId: { type: string, pattern: "^hs_[0-9a-z]{16}$" }
  HostSession:
    description: A host that runs, or ran, in a terminal of the server.
    type: object
    additionalProperties: false
    required: [id, host, state, startedAt, cols, rows, authority]
    properties:
      id: { $ref: "#/$defs/HostSessionId" }
      host: { $ref: "./common.yaml#/$defs/Host" }
      state: { type: string, enum: [running, exited, terminated] }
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
      pid: { type: integer }
      prompt: { type: string }
      restartOf: { $ref: "#/$defs/HostSessionId" }
      step: { $ref: "./dev-install.yaml#/$defs/HostStep" }
      traceSessionId:
        { type: string, description: "The host's own session id, which names its group in Trace." }
  HostAvailability:
    type: object
    additionalProperties: false
    required: [host, launchable]
    properties:
      host: { $ref: "./common.yaml#/$defs/Host" }
      launchable: { type: boolean }
      reason: { type: string, description: Why it cannot start. }
      executable: { type: string }
  HostSessionList:
    type: object
    additionalProperties: false
    required: [sessions, hosts]
    properties:
      sessions: { type: array, items: { $ref: "#/$defs/HostSession" } }
      hosts: { type: array, items: { $ref: "#/$defs/HostAvailability" } }
  HostSessionResponse:
    type: object
    additionalProperties: false
    required: [session]
    properties:
      session: { $ref: "#/$defs/HostSession" }
  HostSessionLaunch:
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
    type: object
    additionalProperties: false
    required: [cols, rows]
    properties:
      cols: *cells
      rows: *cells
    examples: [{ cols: 80, rows: 24 }]
  TerminalInput:
    type: object
    additionalProperties: false
    required: [data]
    properties:
      data: { type: string, maxLength: 16384 }
    examples: [{ data: hi }]
  TerminalStop:
    type: object
    additionalProperties: false
    examples: [{}]
  HostSessionMessage:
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
