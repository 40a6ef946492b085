/api/routes/invocations:
  get:
    operationId: listInvocations
    x-transports: [http]
    tags: [Invocations]
    summary: List recent invocations
    description: Newest first. The server keeps the last 200 that have ended, and all that have not.
    x-invalid-request: AB8237
    parameters:
      - name: limit
        in: query
        description: How many to return at most.
        schema: { type: integer, minimum: 1, maximum: 200, default: 50 }
        example: 50
    responses:
      "200":
        description: Running records and final summaries.
        body: { $ref: "../schemas/invocation.yaml#/$defs/InvocationList" }
        links:
          newest:
            operationId: getInvocation
            parameters: { invocationId: "$response.body#/invocations/0/id" }
  post:
    operationId: createInvocation
    x-transports: [http]
    tags: [Invocations]
    summary: Run a route
    description: |
      Runs the route from the files of the active epoch, in a process of its own. One runs for each
      core (two at least), and up to 64 more wait their turn. The body may be up to 2 MiB.

      It waits for the build of any earlier save, and is refused with AB8257 if that failed.

      A route that throws, crashes or hangs is not a refusal: the answer is a 200 whose invocation
      has the status `failed` and a diagnostic.
    x-invalid-request: AB8237
    x-body-limit: 2097152
    body: { $ref: "../schemas/invocation.yaml#/$defs/InvocationRequest" }
    responses:
      "200":
        description: The invocation has ended.
        body: { $ref: "../schemas/invocation.yaml#/$defs/FinalInvocationResponse" }
        links:
          read:
            operationId: getInvocation
            parameters: &created { invocationId: "$response.body#/invocation/id" }
      "202":
        description: With `stream`, the invocation is admitted and has not ended.
        body: { $ref: "../schemas/invocation.yaml#/$defs/RunningInvocationResponse" }
        links:
          read: { operationId: getInvocation, parameters: *created }
          follow: { operationId: streamInvocation, parameters: *created }
          answer: { operationId: answerInvocation, parameters: *created }
          cancel: { operationId: cancelInvocation, parameters: *created }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "429": { $ref: "../components.yaml#/responses/Busy" }
/api/routes/invocations/{invocationId}:
  get:
    operationId: getInvocation
    x-transports: [http]
    tags: [Invocations]
    summary: Read one invocation
    x-invalid-request: AB8237
    parameters:
      - &invocationId
        name: invocationId
        in: path
        required: true
        description: The id that `createInvocation` gave.
        schema: { $ref: "../schemas/invocation.yaml#/$defs/InvocationId" }
    responses:
      "200":
        description: The running record, or the ended invocation.
        body: { $ref: "../schemas/invocation.yaml#/$defs/InvocationResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/routes/invocations/{invocationId}/stream:
  get:
    operationId: streamInvocation
    x-transports: [http]
    x-ends-with: [final]
    tags: [Invocations]
    summary: Follow one invocation
    description: Retained messages after the cursor, then live ones. The stream ends after `final`.
    x-invalid-request: AB8237
    parameters:
      - *invocationId
      - { $ref: "../components.yaml#/parameters/After" }
      - { $ref: "../components.yaml#/parameters/LastEventId" }
    responses:
      "200":
        description: Render and trace events, `truncated` once if older ones were evicted, `question` under `waitsForAnswers`, then `final`.
        content:
          text/event-stream:
            schema: { $ref: "../schemas/invocation.yaml#/$defs/InvocationMessage" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/routes/invocations/{invocationId}/answers:
  post:
    operationId: answerInvocation
    x-transports: [http]
    tags: [Invocations]
    summary: Answer the question that an invocation waits on
    description: The route goes on from its question. An answer that does not fit is refused (AB4822), and the question stays.
    x-invalid-request: AB8237
    parameters:
      - *invocationId
    body: { $ref: "../schemas/answers.yaml#/$defs/InvocationAnswer" }
    responses:
      "200":
        description: Whether the question was open.
        body: { $ref: "../schemas/protocol.yaml#/$defs/McpAcceptance" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/routes/invocations/{invocationId}/cancel:
  post:
    operationId: cancelInvocation
    x-transports: [http]
    tags: [Invocations]
    summary: Stop a running or queued invocation
    x-invalid-request: AB8237
    parameters:
      - *invocationId
    responses:
      "202":
        description: The cancelled invocation, with the latest document that the run reached.
        body: { $ref: "../schemas/invocation.yaml#/$defs/FinalInvocationResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
/api/state:
  get:
    operationId: listState
    x-transports: [http]
    tags: [Invocations]
    summary: Read the plugin's stored state
    description: The state of this server's runs and hosts, in `.agent-bundle/state`. An installed copy has its own.
    responses:
      "200":
        description: The definition, and each stored state.
        body: { $ref: "../schemas/request.yaml#/$defs/StateListing" }
        links:
          reset: { operationId: resetState, parameters: { stateId: "$response.body#/stored/0/id" } }
/api/state/{stateId}:
  delete:
    operationId: resetState
    x-transports: [http]
    tags: [Invocations]
    summary: Reset one stored state
    description: Removes it with its idempotency keys, so that the next request starts from `initial`.
    x-invalid-request: AB8237
    parameters:
      - name: stateId
        in: path
        required: true
        schema: { $ref: "../schemas/request.yaml#/$defs/StoredStateId" }
    responses:
      "200":
        description: What is stored now.
        body: { $ref: "../schemas/request.yaml#/$defs/StateListing" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
