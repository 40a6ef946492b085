$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  Correlation:
    description: The identities that an entry is known to belong to.
    type: object
    properties:
      correlationId: { type: string, description: "Chosen by the caller, to find its own entries." }
      conversationId: { type: string }
      sessionId: { type: string, description: "The host's session." }
      invocationId: { type: string, description: "A run that the server started." }
      executionId: { type: string, description: "One run of a hook." }
      mcpSessionId: { type: string, description: "One connection to an MCP server." }
      mcpRequestId: { type: string, description: "The JSON-RPC id within that connection." }
      requestId: { type: string }
      routeId: { type: string }
      epochId: { type: string }
      host: { type: string }
  TraceEntry:
    description: One row of the timeline. It holds no payload, document, credential, stack or absolute path.
    type: object
    required: [id, sequence, occurredAt, source, kind, summary, correlation]
    properties:
      id:
        description: Unlike `sequence`, it is never used again after a restart.
        type: string
        pattern: "^trc_[1-9][0-9]*$"
      sequence: { $ref: "./common.yaml#/$defs/Sequence" }
      occurredAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      source: { type: string, enum: [invocation, kernel, mcp, hook, session, log, diagnostic] }
      kind:
        { type: string, description: "A dotted name that its source owns, such as `invocation.completed`." }
      summary: { type: string, maxLength: 240 }
      correlation: { $ref: "#/$defs/Correlation" }
      status:
        description: "`warning` is for what ended without a fault and did not go through, such as a hook that denied."
        type: string
        enum: [ok, warning, error, running]
      durationMs: { $ref: "./common.yaml#/$defs/DurationMs" }
      details: { $ref: "./common.yaml#/$defs/JsonObject" }
      href: { type: string, description: The Workbench path of the full record. }
    examples:
      - id: trc_17684694000007
        sequence: 7
        occurredAt: "2026-01-15T09:30:00.000Z"
        source: invocation
        kind: invocation.completed
        summary: "tool:notes/add succeeded"
        correlation: { invocationId: inv_5f0c2a9be1d34c77, routeId: "tool:notes/add" }
        status: ok
        durationMs: 12.4
  TraceGap:
    description: Stands where entries were lost.
    type: object
    required: [type, requestedAfterSequence, firstAvailableSequence, droppedCount]
    properties:
      type: { type: string, const: trace.gap }
      requestedAfterSequence: { $ref: "./common.yaml#/$defs/Count" }
      firstAvailableSequence: { $ref: "./common.yaml#/$defs/Sequence" }
      droppedCount: { type: integer, minimum: 1 }
  TraceReplay:
    description: The retained entries after a cursor.
    type: object
    required: [entries, latestSequence]
    properties:
      entries:
        type: array
        items: { $ref: "#/$defs/TraceEntry" }
      latestSequence: { $ref: "./common.yaml#/$defs/Count" }
      gap: { $ref: "#/$defs/TraceGap" }
  TraceMessage:
    description: One line of the trace stream. Only a gap has `type`.
    oneOf:
      - { $ref: "#/$defs/TraceEntry" }
      - { $ref: "#/$defs/TraceGap" }
