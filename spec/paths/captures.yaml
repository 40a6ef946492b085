/api/captures:
  get:
    operationId: listCaptures
    x-transports: [http]
    tags: [Receipts]
    summary: List the events that hosts fired
    description: |
      Newest first, without their envelopes. The server keeps the last 200 captures, up to 32 MiB in all,
      and the last 10 epochs that they ran on. All are deleted when it stops.
    x-invalid-request: AB8273
    parameters:
      - name: routeId
        in: query
        description: List those of this route alone.
        schema: { type: string, pattern: "^[a-z]+:.+$", maxLength: 512 }
        example: "event:tool/before"
    responses:
      "200":
        description: The captures.
        body: { $ref: "../schemas/capture.yaml#/$defs/CaptureList" }
        links:
          read:
            operationId: getCapture
            parameters: &newest { executionId: "$response.body#/captures/0/executionId" }
          replay: { operationId: replayCapture, parameters: *newest }
/api/captures/{executionId}:
  get:
    operationId: getCapture
    x-transports: [http]
    tags: [Receipts]
    summary: Read one captured event, with its envelope
    x-invalid-request: AB8273
    parameters: &executionId
      - name: executionId
        in: path
        required: true
        description: The execution's id, from the list or from a trace entry.
        schema: { type: string, pattern: "^[A-Za-z0-9_-]{1,100}$" }
        example: exe_5f0c2a9be1d34c77
    responses:
      "200":
        description: The capture.
        body: { $ref: "../schemas/capture.yaml#/$defs/CaptureResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/captures/{executionId}/replay:
  post:
    operationId: replayCapture
    x-transports: [http]
    tags: [Receipts]
    summary: Run a captured event again
    description: |
      Gives the envelope to the same host's wrapper, as an ordinary invocation. The handler runs for real,
      on the project's state as it is now. An epoch that is gone is refused with AB8271.
    x-invalid-request: AB8273
    parameters: *executionId
    body: { $ref: "../schemas/capture.yaml#/$defs/ReplayRequest" }
    responses:
      "200":
        description: The invocation has ended.
        body: { $ref: "../schemas/invocation.yaml#/$defs/FinalInvocationResponse" }
      "202":
        description: With `stream`, the invocation is admitted and has not ended.
        body: { $ref: "../schemas/invocation.yaml#/$defs/RunningInvocationResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "429": { $ref: "../components.yaml#/responses/Busy" }
