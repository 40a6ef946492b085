/api/mcp/sessions:
  get:
    operationId: listMcpSessions
    x-transports: [http]
    tags: [Protocol]
    summary: List the open sessions and the servers to open one on
    x-invalid-request: AB8013
    responses:
      "200":
        description: The sessions.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpSessionList" }
  post:
    operationId: openMcpSession
    x-transports: [http]
    tags: [Protocol]
    summary: Start or contact a server, and shake hands
    description: >-
      The session keeps its epoch on disk. Of 16 sessions, the one that has been unused longest makes
      way for a new one.
    x-invalid-request: AB8016
    body: { $ref: "../schemas/protocol.yaml#/$defs/McpSessionRequest" }
    responses:
      "201":
        description: The open session.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpSessionResponse" }
        links:
          app:
            operationId: openApp
            parameters: &opened { sessionId: "$response.body#/session/id" }
          read: { operationId: getMcpSession, parameters: *opened }
          close: { operationId: closeMcpSession, parameters: *opened }
          connection: { operationId: getMcpConnection, parameters: *opened }
          catalog: { operationId: getMcpCatalog, parameters: *opened }
          config: { operationId: getMcpConfig, parameters: *opened }
          replay: { operationId: replayMcpSession, parameters: *opened }
          follow: { operationId: streamMcpSession, parameters: *opened }
          restart: { operationId: restartMcpSession, parameters: *opened }
          cancel: { operationId: cancelMcpOperation, parameters: *opened }
          operate: { operationId: runMcpOperation, parameters: *opened }
          answer: { operationId: answerMcpQuestion, parameters: *opened }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "502": &unanswered
        description: The MCP server gave no answer (AB8019).
        body: { $ref: "../schemas/diagnostic.yaml#/$defs/Refusal" }
      "503": { $ref: "../components.yaml#/responses/Busy" }
/api/mcp/sessions/{sessionId}:
  get:
    operationId: getMcpSession
    x-transports: [http]
    tags: [Protocol]
    summary: Read a session
    x-invalid-request: AB8013
    parameters:
      - &sessionId
        name: sessionId
        in: path
        required: true
        description: The id that `openMcpSession` gave.
        schema: { $ref: "../schemas/protocol.yaml#/$defs/McpSessionId" }
    responses:
      "200":
        description: The session.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpSessionResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
  delete:
    operationId: closeMcpSession
    x-transports: [http]
    tags: [Protocol]
    summary: End a session and its server
    description: Running operations fail, and the session lets go of its epoch.
    x-invalid-request: AB8013
    parameters: [*sessionId]
    responses:
      "204":
        description: It is closed.
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/sessions/{sessionId}/connection:
  get:
    operationId: getMcpConnection
    x-transports: [http]
    tags: [Protocol]
    summary: Read what the server said of itself
    x-invalid-request: AB8013
    parameters: [*sessionId]
    responses:
      "200":
        description: The connection.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpConnectionResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/sessions/{sessionId}/catalog:
  get:
    operationId: getMcpCatalog
    x-transports: [http]
    tags: [Protocol]
    summary: Ask the server for every page of its lists
    description: A list may hold 10,000 items.
    x-invalid-request: AB8013
    parameters: [*sessionId]
    responses:
      "200":
        description: The lists.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpCatalog" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "502": *unanswered
      "503": { $ref: "../components.yaml#/responses/Busy" }
/api/mcp/sessions/{sessionId}/config:
  get:
    operationId: getMcpConfig
    x-transports: [http]
    tags: [Protocol]
    summary: Read the server's launch, without secrets
    x-invalid-request: AB8013
    parameters: [*sessionId]
    responses:
      "200":
        description: The config.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpConfigResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/sessions/{sessionId}/trace:
  get:
    operationId: replayMcpSession
    x-transports: [http]
    tags: [Protocol]
    summary: Read a session's retained frames and output
    description: A session keeps 4,096 entries and 4 MiB.
    x-invalid-request: AB8013
    parameters:
      - *sessionId
      - { $ref: "../components.yaml#/parameters/After" }
    responses:
      "200":
        description: Entries after the cursor.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpSessionReplay" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
/api/mcp/sessions/{sessionId}/stream:
  get:
    operationId: streamMcpSession
    x-transports: [http]
    x-ends-with: [end]
    tags: [Protocol]
    summary: Follow a session's frames and output
    x-invalid-request: AB8013
    parameters:
      - *sessionId
      - { $ref: "../components.yaml#/parameters/After" }
    responses:
      "200":
        description: One entry or gap a line, and `end` when the session closes.
        content:
          application/x-ndjson:
            schema: { $ref: "../schemas/protocol.yaml#/$defs/McpSessionMessage" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
/api/mcp/sessions/{sessionId}/restart:
  post:
    operationId: restartMcpSession
    x-transports: [http]
    tags: [Protocol]
    summary: Start the server again, on the same epoch
    description: >-
      Running operations fail. Questions, subscriptions and the log level are dropped; the entries stay.
    x-invalid-request: AB8016
    parameters: [*sessionId]
    body: { $ref: "../schemas/protocol.yaml#/$defs/McpRestart" }
    responses:
      "200":
        description: The session, open again.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpSessionResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "502": *unanswered
/api/mcp/sessions/{sessionId}/cancel:
  post:
    operationId: cancelMcpOperation
    x-transports: [http]
    tags: [Protocol]
    summary: Cancel a running operation
    description: Name it by the `requestId` that `runMcpOperation` was given, or that the session lists under `running`.
    x-invalid-request: AB8016
    parameters: [*sessionId]
    body: { $ref: "../schemas/protocol.yaml#/$defs/McpCancel" }
    responses:
      "200":
        description: Whether it was running.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpAcceptance" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/sessions/{sessionId}/operations:
  post:
    operationId: runMcpOperation
    x-transports: [http]
    tags: [Protocol]
    summary: Send one request and wait for its answer
    description: >-
      Progress starts the session's timeout again, and an open question stops it. A cancelled operation
      is refused with 409 (AB8019). Dropping the connection cancels it too.
    x-invalid-request: AB8016
    x-body-limit: 2097152
    parameters: [*sessionId]
    body: { $ref: "../schemas/protocol.yaml#/$defs/McpOperation" }
    responses:
      "200":
        description: The server's result or error.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpOperationResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "502": *unanswered
      "503": { $ref: "../components.yaml#/responses/Busy" }
/api/mcp/sessions/{sessionId}/answers:
  post:
    operationId: answerMcpQuestion
    x-transports: [http]
    tags: [Protocol]
    summary: Answer an elicitation
    description: The session lists its open questions under `questions`.
    x-invalid-request: AB8016
    parameters: [*sessionId]
    body: { $ref: "../schemas/protocol.yaml#/$defs/McpAnswer" }
    responses:
      "200":
        description: Whether the question was open.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpAcceptance" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/inspector/status:
  get:
    operationId: getInspectorStatus
    x-transports: [http]
    tags: [Protocol]
    summary: Find the user's MCP Inspector, and say whether it runs
    responses:
      "200":
        description: The status.
        body: { $ref: "../schemas/protocol.yaml#/$defs/InspectorResponse" }
/api/inspector/launch:
  post:
    operationId: launchInspector
    x-transports: [http]
    tags: [Protocol]
    summary: Start the user's MCP Inspector on loopback
    description: It is given the session's launch config, and ends with that session.
    x-invalid-request: AB8016
    body: { $ref: "../schemas/protocol.yaml#/$defs/InspectorLaunch" }
    responses:
      "200":
        description: It runs.
        body: { $ref: "../schemas/protocol.yaml#/$defs/InspectorResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "502":
        description: It did not start (AB8112).
        body: { $ref: "../schemas/diagnostic.yaml#/$defs/Refusal" }
