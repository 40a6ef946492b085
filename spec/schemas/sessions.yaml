$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  HostSession:
    type: object
    additionalProperties: false
    required:
      - id
      - host
      - state
      - startedAt
      - cols
      - rows
      - authority
    properties:
      id:
        type: string
        pattern: ^hs_[0-9a-z]{16}$
      host:
        $ref: ./common.yaml#/$defs/Host
      state:
        type: string
        enum:
          - running
          - exited
          - terminated
      startedAt:
        $ref: ./common.yaml#/$defs/Timestamp
      cols:
        type: integer
        minimum: 1
        maximum: 500
      rows:
        type: integer
        minimum: 1
        maximum: 500
      authority:
        type: object
        additionalProperties: false
        required:
          - projectRoot
          - epochId
          - install
        properties:
          projectRoot:
            type: string
          epochId:
            type: string
          install:
            type: string
      endedAt:
        $ref: ./common.yaml#/$defs/Timestamp
      exitCode:
        type: integer
      signal:
        type: string
        description: The name of the signal that ended the host, such as SIGKILL.
      pid:
        type: integer
      prompt:
        type: string
      restartOf:
        type: string
        pattern: ^hs_[0-9a-z]{16}$
      step:
        $ref: ./dev-install.yaml#/$defs/HostStep
      traceSessionId:
        type: string
  HostAvailability:
    type: object
    additionalProperties: false
    required:
      - host
      - launchable
    properties:
      host:
        $ref: ./common.yaml#/$defs/Host
      launchable:
        type: boolean
      reason:
        type: string
      executable:
        type: string
  HostSessionList:
    type: object
    additionalProperties: false
    required:
      - sessions
      - hosts
    properties:
      sessions:
        type: array
        items:
          $ref: "#/$defs/HostSession"
      hosts:
        type: array
        items:
          $ref: "#/$defs/HostAvailability"
  HostSessionResponse:
    type: object
    additionalProperties: false
    required:
      - session
    properties:
      session:
        $ref: "#/$defs/HostSession"
  HostSessionLaunch:
    type: object
    additionalProperties: false
    required:
      - host
      - cols
      - rows
    properties:
      host:
        $ref: ./common.yaml#/$defs/Host
      cols:
        type: integer
        minimum: 1
        maximum: 500
      rows:
        type: integer
        minimum: 1
        maximum: 500
      prompt:
        type: string
        maxLength: 16384
        pattern: ^\s*[^\s\x00-][^\x00]*$
  TerminalSize:
    type: object
    additionalProperties: false
    required:
      - cols
      - rows
    properties:
      cols:
        type: integer
        minimum: 1
        maximum: 500
      rows:
        type: integer
        minimum: 1
        maximum: 500
  TerminalInput:
    type: object
    additionalProperties: false
    required:
      - data
    properties:
      data:
        type: string
        maxLength: 16384
  TerminalStop:
    type: object
    additionalProperties: false
  HostSessionMessage:
    oneOf:
      - type: object
        additionalProperties: false
        required:
          - type
          - session
        properties:
          type:
            type: string
            enum:
              - state
              - end
          session:
            $ref: "#/$defs/HostSession"
      - type: object
        additionalProperties: false
        required:
          - type
          - data
        properties:
          type:
            type: string
            enum:
              - output
          data:
            type: string
            description: Base64. Each connection starts with the backlog, so clear the screen first.
          replayed:
            type: boolean
            description: A reader has had these bytes before. Do not answer the terminal queries in them again.
