/api/sessions:
  get:
    operationId: listHostSessions
    x-transports: [http]
    tags: [Sessions]
    summary: List terminals and the hosts that can start
    x-invalid-request: AB8261
    responses:
      "200":
        description: The sessions, and for each host that cannot start, the reason.
        body: { $ref: "../schemas/sessions.yaml#/$defs/HostSessionList" }
  post:
    operationId: launchHostSession
    x-transports: [http]
    tags: [Sessions]
    summary: Start a host in a terminal
    description: The server chooses the executable, its arguments, its folder and its variables. Four hosts can run at once.
    x-invalid-request: AB8261
    body: { $ref: "../schemas/sessions.yaml#/$defs/HostSessionLaunch" }
    responses:
      "201":
        description: The host has started.
        body: { $ref: "../schemas/sessions.yaml#/$defs/HostSessionResponse" }
        links:
          read:
            operationId: getHostSession
            parameters: &launched { sessionId: "$response.body#/session/id" }
          follow: { operationId: streamHostSession, parameters: *launched }
          type: { operationId: writeHostSession, parameters: *launched }
          resize: { operationId: resizeHostSession, parameters: *launched }
          terminate: { operationId: terminateHostSession, parameters: *launched }
          restart: { operationId: restartHostSession, parameters: *launched }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "503": { $ref: "../components.yaml#/responses/Busy" }
/api/sessions/{sessionId}:
  get:
    operationId: getHostSession
    x-transports: [http]
    tags: [Sessions]
    summary: Read a session
    x-invalid-request: AB8261
    parameters: &sessionId
      - name: sessionId
        in: path
        required: true
        description: The id that the launch answered with.
        schema: { $ref: "../schemas/sessions.yaml#/$defs/HostSessionId" }
        example: hs_0123456789abcdef
    responses:
      "200":
        description: The session.
        body: { $ref: "../schemas/sessions.yaml#/$defs/HostSessionResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
  delete:
    operationId: deleteHostSession
    x-transports: [http]
    tags: [Sessions]
    summary: Forget an ended session
    description: A running session is refused. Terminate it first.
    x-invalid-request: AB8261
    parameters: *sessionId
    responses:
      "204":
        description: The session and its backlog are gone.
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
/api/sessions/{sessionId}/input:
  post:
    operationId: writeHostSession
    x-transports: [http]
    tags: [Sessions]
    summary: Type up to 16 KiB
    description: While the host has 1 MiB of input still to read, more is refused with 409.
    x-invalid-request: AB8261
    parameters: *sessionId
    body: { $ref: "../schemas/sessions.yaml#/$defs/TerminalInput" }
    responses:
      "204":
        description: The terminal has the text.
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
/api/sessions/{sessionId}/resize:
  post:
    operationId: resizeHostSession
    x-transports: [http]
    tags: [Sessions]
    summary: Resize the terminal
    x-invalid-request: AB8261
    parameters: *sessionId
    body: { $ref: "../schemas/sessions.yaml#/$defs/TerminalSize" }
    responses:
      "204":
        description: The terminal has that size.
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
/api/sessions/{sessionId}/terminate:
  post:
    operationId: terminateHostSession
    x-transports: [http]
    tags: [Sessions]
    summary: End the host
    description: Its process group gets SIGTERM, and SIGKILL two seconds later. A session that has ended is left as it is.
    x-invalid-request: AB8261
    parameters: *sessionId
    body: { $ref: "../schemas/sessions.yaml#/$defs/TerminalStop" }
    responses:
      "200":
        description: The session, once its host has ended.
        body: { $ref: "../schemas/sessions.yaml#/$defs/HostSessionResponse" }
        links:
          forget: { operationId: deleteHostSession, parameters: *launched }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/sessions/{sessionId}/restart:
  post:
    operationId: restartHostSession
    x-transports: [http]
    tags: [Sessions]
    summary: Replace a session
    description: Ends the host if it still runs, and starts it again in a new session.
    x-invalid-request: AB8261
    parameters: *sessionId
    body: { $ref: "../schemas/sessions.yaml#/$defs/TerminalSize" }
    responses:
      "201":
        description: The new session.
        body: { $ref: "../schemas/sessions.yaml#/$defs/HostSessionResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "503": { $ref: "../components.yaml#/responses/Busy" }
/api/sessions/{sessionId}/stream:
  get:
    operationId: streamHostSession
    x-transports: [http]
    x-ends-with: [end]
    tags: [Sessions]
    summary: Follow the backlog, then live output
    x-invalid-request: AB8261
    parameters: *sessionId
    responses:
      "200":
        description: The session's state and output. The last message is `end`.
        content:
          text/event-stream:
            schema: { $ref: "../schemas/sessions.yaml#/$defs/HostSessionMessage" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
