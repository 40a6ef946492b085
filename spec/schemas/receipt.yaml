$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  OpaqueId:
    description: A name that a host or a wrapper made. It has no room for a path or a sentence.
    type: string
    pattern: "^[A-Za-z0-9_.:-]{1,128}$"
  HookReceipt:
    description: What a hook reports of one run under a host. It holds no payload, output or error message.
    type: object
    additionalProperties: false
    required: [version, startedAt, execution, identity, lineage, events]
    properties:
      version: { type: integer, const: 1 }
      startedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      durationMs: { $ref: "./common.yaml#/$defs/DurationMs" }
      execution:
        description: Which hook ran. Without `routeId`, it is the event's own route. A plain plugin's hook may be on an event of no family.
        type: object
        additionalProperties: false
        required: [executionId, host, nativeEvent]
        properties:
          executionId: { $ref: "#/$defs/OpaqueId" }
          routeId: { $ref: "./common.yaml#/$defs/RouteId" }
          event: { $ref: "./event.yaml#/$defs/EventFamily" }
          host: { $ref: "./common.yaml#/$defs/Host" }
          nativeEvent: { $ref: "#/$defs/OpaqueId" }
          epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      identity:
        description: The host's own ids. `requestId` is that of the tool call.
        type: object
        additionalProperties: false
        properties:
          sessionId: { $ref: "#/$defs/OpaqueId" }
          conversationId: { $ref: "#/$defs/OpaqueId" }
          requestId: { $ref: "#/$defs/OpaqueId" }
      lineage:
        description: Empty outside a subagent.
        type: object
        additionalProperties: false
        properties:
          agentId: { $ref: "#/$defs/OpaqueId" }
          agentType: { $ref: "#/$defs/OpaqueId" }
      devSession:
        description: The Workbench terminal that the host runs in.
        type: string
        pattern: "^hs_[0-9a-z]{16}$"
      outcome:
        description: The decision that a compiled hook gave, before it was put in the host's words.
        type: string
        enum: [continue, allow, ask, deny]
      effect:
        description: What the host does with a plain hook's exit code and output.
        $ref: "./verdict.yaml#/$defs/VerdictEffect"
      ignoredFields:
        { $ref: "./common.yaml#/$defs/Count", description: How many fields of that output the host ignores. }
      events:
        description: The steps of the run. One of the kind `failure` means that the hook failed.
        type: array
        maxItems: 32
        items: { $ref: "./kernel.yaml#/$defs/KernelEvent" }
    examples:
      - version: 1
        startedAt: "2026-01-15T09:30:00.000Z"
        durationMs: 4
        execution:
          { executionId: exe_5f0c2a9be1d34c77, event: tool/before, host: claude, nativeEvent: PreToolUse }
        identity: { sessionId: 0b6f1c1e-7a52-4d0b-9c57-2f3f5a0e8d41 }
        lineage: {}
        events:
          - {
              kind: handler.outcome,
              phase: handler,
              at: "2026-01-15T09:30:00.004Z",
              sequence: 1,
              outcome: deny,
            }
  RunningHook:
    x-validator: true
    x-standalone: true
    description: "`.agent-bundle/running-hooks/<executionId>.json`, which stands from a hook's start until its receipt."
    type: object
    required: [pid, receipt]
    properties:
      pid: { type: integer, minimum: 1 }
      receipt: { $ref: "#/$defs/HookReceipt" }
  LoggedReceipt:
    x-validator: true
    description: One line of the file in which an eval's sample gathers its receipts.
    type: object
    required: [receipt]
    properties:
      receipt: { $ref: "#/$defs/HookReceipt" }
      outcome: { type: string, enum: [continue, allow, ask, deny], description: The decision's outcome. }
  ReceiptEndpoint:
    x-standalone: true
    description: "The owner-only `.agent-bundle/hook-receipts.json`, which stands while the server runs."
    type: object
    required: [version, url, token]
    properties:
      version: { type: integer, const: 1 }
      url: { type: string, description: The server's origin. }
      token: { type: string, description: It opens `postReceipt` alone. }
      spool: { type: string, description: "The folder for captured envelopes, unless capture is off." }
      running: { type: string, description: The folder in which a hook leaves word that it has started. }
