$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  McpSessionId:
    description: The name of one Protocol session.
    type: string
    pattern: "^mcp_[0-9a-z]{1,32}$"
    examples: [mcp_5f0c2a9be1d34c77]
  McpRevision:
    description: The protocol revision to ask for. `auto` opens as hosts do, with the newest that the server has.
    type: string
    enum: [auto, "2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"]
  McpLogLevel:
    description: The severity of a server's log message.
    type: string
    enum: [debug, info, notice, warning, error, critical, alert, emergency]
  McpRequestId:
    description: The caller's name for one operation, by which it can be cancelled. It is not the JSON-RPC id.
    type: string
    minLength: 1
    maxLength: 128
  McpSessionRequest:
    description: Which server to open, and how.
    type: object
    additionalProperties: false
    required: [serverName]
    properties:
      epochId: { $ref: "./common.yaml#/$defs/EpochId", description: The default is the active epoch. }
      target: { $ref: "./common.yaml#/$defs/Target", description: The default is the server's first. }
      serverName: { type: string, minLength: 1, maxLength: 256 }
      revision: { $ref: "#/$defs/McpRevision" }
      offersSampling:
        type: boolean
        description: Whether the server may ask the model, for which the caller then answers. The default is false.
      timeoutMs:
        description: How long the server may be silent about a request. The default is 30 s.
        type: integer
        minimum: 100
        maximum: 3600000
    examples:
      - { serverName: notes }
  McpSessionBinding:
    description: What a session is pinned to for as long as it lasts.
    type: object
    required: [epochId, target, serverName]
    properties:
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      target: { $ref: "./common.yaml#/$defs/Target" }
      serverName: { type: string }
  McpTransport:
    description: How a server is reached.
    type: string
    enum: [stdio, streamable-http, sse, websocket]
  McpConnection:
    description: The link to the server, and what the server said of itself.
    type: object
    required: [state, transport]
    properties:
      state:
        description: After `ended` the server is gone, and a restart brings it back. `closed` is for good.
        type: string
        enum: [connecting, open, ended, closed]
      transport: { $ref: "#/$defs/McpTransport" }
      protocolVersion: { type: string }
      serverInfo: { $ref: "./common.yaml#/$defs/JsonObject" }
      capabilities: { $ref: "./common.yaml#/$defs/JsonObject" }
      instructions: { type: string }
      reason: { type: string, description: Why it ended or closed. }
  McpQuestion:
    description: An elicitation or a sampling request that waits for `answerMcpQuestion`.
    type: object
    required: [id, askedAt, mode, message]
    properties:
      id: { type: string }
      askedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      mode: { type: string, enum: [form, url, sampling] }
      message: { type: string }
      requestedSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      url: { type: string, description: "The server's text, unchecked. Nothing opens it." }
      sampling:
        $ref: "./common.yaml#/$defs/JsonObject"
        description: The parameters of a sampling request. Its form has one field, the model's `text`.
      requestId:
        { $ref: "#/$defs/McpRequestId", description: "The operation that waits, where that is known." }
  McpRunningOperation:
    description: An operation that has not ended.
    type: object
    required: [requestId, operation, startedAt]
    properties:
      requestId: { $ref: "#/$defs/McpRequestId" }
      operation: { type: string }
      subject: { type: string, description: "The tool, prompt, URI or task." }
      startedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
  McpSession:
    description: One connection to one server of one epoch.
    type: object
    required: [id, binding, connection, revision, timeoutMs, createdAt, running, questions, subscriptions]
    properties:
      id: { $ref: "#/$defs/McpSessionId" }
      binding: { $ref: "#/$defs/McpSessionBinding" }
      connection: { $ref: "#/$defs/McpConnection" }
      revision: { $ref: "#/$defs/McpRevision" }
      timeoutMs: { type: integer }
      createdAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      running: { type: array, items: { $ref: "#/$defs/McpRunningOperation" } }
      questions: { type: array, items: { $ref: "#/$defs/McpQuestion" } }
      subscriptions: { type: array, description: The subscribed resource URIs., items: { type: string } }
      logLevel: { $ref: "#/$defs/McpLogLevel" }
  McpSessionResponse:
    description: One session.
    type: object
    required: [session]
    properties:
      session: { $ref: "#/$defs/McpSession" }
  McpServerChoice:
    description: A server that a session can be opened on.
    type: object
    required: [name, transport, targets]
    properties:
      name: { type: string }
      transport: { $ref: "#/$defs/McpTransport" }
      targets: { type: array, items: { $ref: "./common.yaml#/$defs/Target" } }
  McpSessionList:
    description: The open sessions, newest first, and the servers of the active epoch.
    type: object
    required: [sessions, servers]
    properties:
      sessions: { type: array, items: { $ref: "#/$defs/McpSession" } }
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      servers: { type: array, items: { $ref: "#/$defs/McpServerChoice" } }
  McpConnectionResponse:
    description: A session's connection.
    type: object
    required: [connection]
    properties:
      connection: { $ref: "#/$defs/McpConnection" }
  McpCatalog:
    description: Every page of the four lists, with each item as the server gave it.
    type: object
    required: [tools, resources, resourceTemplates, prompts]
    properties:
      tools: { type: array, items: { $ref: "./common.yaml#/$defs/JsonObject" } }
      resources: { type: array, items: { $ref: "./common.yaml#/$defs/JsonObject" } }
      resourceTemplates: { type: array, items: { $ref: "./common.yaml#/$defs/JsonObject" } }
      prompts: { type: array, items: { $ref: "./common.yaml#/$defs/JsonObject" } }
  McpLaunchConfig:
    description: How another client can reach the same server. No value comes from the dev server's environment.
    type: object
    required: [transport, omitted]
    properties:
      transport: { $ref: "#/$defs/McpTransport" }
      command: { type: string }
      args: { type: array, items: { type: string } }
      cwd: { type: string }
      env: { type: object, additionalProperties: { type: string } }
      url: { type: string }
      omitted:
        description: What was left out or masked, such as `env.API_KEY` or `headers.Authorization`.
        type: array
        items: { type: string }
  McpConfigResponse:
    description: A session's launch config.
    type: object
    required: [config]
    properties:
      config: { $ref: "#/$defs/McpLaunchConfig" }
  McpRestart:
    description: What to change at a restart.
    type: object
    additionalProperties: false
    properties:
      revision: { $ref: "#/$defs/McpRevision" }
    examples: [{}]
  McpCancel:
    description: The operation to cancel.
    type: object
    additionalProperties: false
    required: [requestId]
    properties:
      requestId: { $ref: "#/$defs/McpRequestId" }
    examples: [{ requestId: call-1 }]
  McpAnswer:
    description: The answer to a question. With `accept`, `content` must fit the requested schema (AB8114).
    type: object
    additionalProperties: false
    required: [questionId, action]
    properties:
      questionId: { type: string, minLength: 1, maxLength: 128 }
      action: { type: string, enum: [accept, decline, cancel] }
      content: { $ref: "./common.yaml#/$defs/JsonObject" }
    examples: [{ questionId: "1", action: accept, content: { name: notes } }]
  McpAcceptance:
    description: Whether anything still waited. False when it had ended first, or never was.
    type: object
    required: [accepted]
    properties:
      accepted: { type: boolean }
  McpOperation:
    description: One request to the server.
    oneOf:
      - { $ref: "#/$defs/McpPing" }
      - { $ref: "#/$defs/McpListPage" }
      - { $ref: "#/$defs/McpResourceRequest" }
      - { $ref: "#/$defs/McpPromptRequest" }
      - { $ref: "#/$defs/McpToolCall" }
      - { $ref: "#/$defs/McpCompletion" }
      - { $ref: "#/$defs/McpLevelChange" }
      - { $ref: "#/$defs/McpTaskRequest" }
    examples:
      - { operation: tools/list }
  McpPing:
    description: "`initialize` gives the handshake's result again, and sends nothing."
    type: object
    additionalProperties: false
    required: [operation]
    properties:
      operation: { type: string, enum: [initialize, ping] }
      requestId: &requestId { $ref: "#/$defs/McpRequestId" }
      correlationId: &correlationId { $ref: "./invocation.yaml#/$defs/CorrelationId" }
  McpListPage:
    description: One page of a list.
    type: object
    additionalProperties: false
    required: [operation]
    properties:
      operation:
        type: string
        enum: [tools/list, resources/list, resources/templates/list, prompts/list, tasks/list]
      cursor: { type: string }
      requestId: *requestId
      correlationId: *correlationId
  McpResourceRequest:
    description: Reads a resource, or starts or stops its updates.
    type: object
    additionalProperties: false
    required: [operation, uri]
    properties:
      operation: { type: string, enum: [resources/read, resources/subscribe, resources/unsubscribe] }
      uri: { type: string, minLength: 1, maxLength: 8192 }
      requestId: *requestId
      correlationId: *correlationId
  McpPromptRequest:
    description: Gets a prompt.
    type: object
    additionalProperties: false
    required: [operation, name]
    properties:
      operation: { type: string, const: prompts/get }
      name: { type: string, minLength: 1 }
      arguments: { type: object, additionalProperties: { type: string } }
      requestId: *requestId
      correlationId: *correlationId
  McpToolCall:
    description: Calls a tool.
    type: object
    additionalProperties: false
    required: [operation, name]
    properties:
      operation: { type: string, const: tools/call }
      name: { type: string, minLength: 1 }
      arguments: { $ref: "./common.yaml#/$defs/JsonObject" }
      task:
        description: Asks for a task in place of the result. Either revision's task is then at `task` in the response.
        type: object
        additionalProperties: false
        properties:
          ttl: { type: integer, minimum: 0, maximum: 9007199254740991 }
      requestId: *requestId
      correlationId: *correlationId
  McpCompletion:
    description: Asks for values that complete an argument of a prompt or a resource template.
    type: object
    additionalProperties: false
    required: [operation, ref, argument]
    properties:
      operation: { type: string, const: completion/complete }
      ref:
        oneOf:
          - type: object
            additionalProperties: false
            required: [type, name]
            properties:
              type: { type: string, const: ref/prompt }
              name: { type: string }
          - type: object
            additionalProperties: false
            required: [type, uri]
            properties:
              type: { type: string, const: ref/resource }
              uri: { type: string }
      argument:
        type: object
        additionalProperties: false
        required: [name, value]
        properties:
          name: { type: string }
          value: { type: string }
      context:
        type: object
        additionalProperties: false
        properties:
          arguments: { type: object, additionalProperties: { type: string } }
      requestId: *requestId
      correlationId: *correlationId
  McpLevelChange:
    description: Sets the least severe level that the server logs.
    type: object
    additionalProperties: false
    required: [operation, level]
    properties:
      operation: { type: string, const: logging/setLevel }
      level: { $ref: "#/$defs/McpLogLevel" }
      requestId: *requestId
      correlationId: *correlationId
  McpTaskRequest:
    description: "`tasks/result` waits for the task to end, and raises its questions meanwhile."
    type: object
    additionalProperties: false
    required: [operation, taskId]
    properties:
      operation: { type: string, enum: [tasks/get, tasks/result, tasks/cancel] }
      taskId: { type: string, minLength: 1 }
      requestId: *requestId
      correlationId: *correlationId
  McpOperationResponse:
    description: The server's answer, which has either `result` or `error`.
    type: object
    required: [requestId, durationMs]
    properties:
      requestId: { $ref: "#/$defs/McpRequestId" }
      durationMs: { $ref: "./common.yaml#/$defs/DurationMs" }
      result: { $ref: "./common.yaml#/$defs/JsonObject" }
      error: { $ref: "./common.yaml#/$defs/JsonObject", description: The JSON-RPC error. }
      task: { $ref: "./common.yaml#/$defs/JsonObject", description: The task that a call began. }
  McpSessionEvent:
    x-standalone: true
    description: Something that happened in a session.
    oneOf:
      - { $ref: "#/$defs/McpFrameEvent" }
      - { $ref: "#/$defs/McpOutputEvent" }
      - { $ref: "#/$defs/McpProgressEvent" }
      - { $ref: "#/$defs/McpLoggingEvent" }
      - { $ref: "#/$defs/McpOperationEvent" }
      - { $ref: "#/$defs/McpChangeEvent" }
  McpFrameEvent:
    type: object
    required: [kind, direction, message]
    properties:
      kind: { type: string, const: frame }
      direction: { type: string, enum: [sent, received] }
      message: { $ref: "./common.yaml#/$defs/JsonObject" }
      omittedBytes:
        description: The size of a frame over 256 KiB, of which `message` keeps only the id and method.
        type: integer
  McpOutputEvent:
    description: "`stdout` is a line that was no JSON-RPC message."
    type: object
    required: [kind, text]
    properties:
      kind: { type: string, enum: [stderr, stdout] }
      text: { type: string }
  McpProgressEvent:
    type: object
    required: [kind, requestId, progress]
    properties:
      kind: { type: string, const: progress }
      requestId: { $ref: "#/$defs/McpRequestId" }
      progress: { type: number }
      total: { type: number }
      message: { type: string }
  McpLoggingEvent:
    type: object
    required: [kind, level, data]
    properties:
      kind: { type: string, const: logging }
      level: { type: string }
      logger: { type: string }
      data: { description: Any JSON value. }
  McpOperationEvent:
    type: object
    required: [kind, requestId, operation, status]
    properties:
      kind: { type: string, const: operation }
      requestId: { $ref: "#/$defs/McpRequestId" }
      operation: { type: string }
      subject: { type: string }
      status: { type: string, enum: [running, succeeded, failed, cancelled] }
      durationMs: { $ref: "./common.yaml#/$defs/DurationMs" }
  McpChangeEvent:
    description: The session, after its connection, questions, subscriptions or log level changed.
    type: object
    required: [kind, session]
    properties:
      kind: { type: string, const: session }
      session: { $ref: "#/$defs/McpSession" }
  McpSessionEntry:
    description: One numbered event of a session. Unlike Trace, it holds payloads.
    oneOf:
      - { $ref: "#/$defs/McpFrameEntry" }
      - { $ref: "#/$defs/McpOutputEntry" }
      - { $ref: "#/$defs/McpProgressEntry" }
      - { $ref: "#/$defs/McpLoggingEntry" }
      - { $ref: "#/$defs/McpOperationEntry" }
      - { $ref: "#/$defs/McpChangeEntry" }
  McpFrameEntry: { allOf: [{ $ref: "#/$defs/McpStamp" }, { $ref: "#/$defs/McpFrameEvent" }] }
  McpOutputEntry: { allOf: [{ $ref: "#/$defs/McpStamp" }, { $ref: "#/$defs/McpOutputEvent" }] }
  McpProgressEntry: { allOf: [{ $ref: "#/$defs/McpStamp" }, { $ref: "#/$defs/McpProgressEvent" }] }
  McpLoggingEntry: { allOf: [{ $ref: "#/$defs/McpStamp" }, { $ref: "#/$defs/McpLoggingEvent" }] }
  McpOperationEntry: { allOf: [{ $ref: "#/$defs/McpStamp" }, { $ref: "#/$defs/McpOperationEvent" }] }
  McpChangeEntry: { allOf: [{ $ref: "#/$defs/McpStamp" }, { $ref: "#/$defs/McpChangeEvent" }] }
  McpStamp:
    description: An entry's place in its session.
    type: object
    required: [sequence, occurredAt]
    properties:
      sequence: { $ref: "./common.yaml#/$defs/Sequence" }
      occurredAt: { $ref: "./common.yaml#/$defs/Timestamp" }
  McpSessionReplay:
    description: A session's retained entries after a cursor.
    type: object
    required: [entries, latestSequence]
    properties:
      entries: { type: array, items: { $ref: "#/$defs/McpSessionEntry" } }
      latestSequence: { $ref: "./common.yaml#/$defs/Count" }
      gap: { $ref: "./common.yaml#/$defs/ReplayGap" }
  McpSessionMessage:
    description: One line of a session's stream. An entry has `kind`; a gap and the end have `type`.
    oneOf:
      - { $ref: "#/$defs/McpSessionEntry" }
      - { $ref: "./common.yaml#/$defs/ReplayGap" }
      - type: object
        required: [type]
        properties:
          type: { type: string, const: end }
  InspectorStatus:
    description: The standalone MCP Inspector, as the user has installed it.
    type: object
    required: [state]
    properties:
      state: { type: string, enum: [unavailable, idle, starting, running] }
      version: { type: string }
      url: { type: string, description: "Where it runs, with its own token." }
      sessionId: { $ref: "#/$defs/McpSessionId", description: The session whose server it was given. }
      diagnostic: { $ref: "./diagnostic.yaml#/$defs/Diagnostic", description: Why it is unavailable. }
  InspectorResponse:
    description: The Inspector's status.
    type: object
    required: [status]
    properties:
      status: { $ref: "#/$defs/InspectorStatus" }
  InspectorLaunch:
    description: What to open the Inspector on. A request never names a command.
    type: object
    additionalProperties: false
    properties:
      sessionId: { $ref: "#/$defs/McpSessionId" }
    examples: [{}]
