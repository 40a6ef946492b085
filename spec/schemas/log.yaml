$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  LogRecord:
    description: One thing that a part of the framework reported, 64 KiB at most.
    type: object
    required: [id, sequence, occurredAt, producer, kind, level, summary, context, details]
    properties:
      id:
        description: Unlike `sequence`, it is never used again after a restart.
        type: string
        pattern: "^log_[1-9][0-9]*$"
      sequence: { $ref: "./common.yaml#/$defs/Sequence" }
      occurredAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      producer: { type: string, enum: [project, build, diagnostic, mcp, hook, eval] }
      kind: { type: string }
      level: { type: string, enum: [debug, info, warning, error] }
      summary: { type: string }
      context: { $ref: "./trace.yaml#/$defs/Correlation" }
      details: { $ref: "./common.yaml#/$defs/JsonObject" }
  LogReplay:
    description: The retained records after a cursor.
    type: object
    required: [cursor, records]
    properties:
      cursor: { $ref: "./common.yaml#/$defs/Count", description: "The newest sequence, to follow from." }
      records:
        type: array
        items: { $ref: "#/$defs/LogRecord" }
      gap: { $ref: "./common.yaml#/$defs/ReplayGap" }
  LogReplayResponse:
    description: A replay of the log.
    type: object
    required: [replay]
    properties:
      replay: { $ref: "#/$defs/LogReplay" }
  LogMessage:
    description: One line of the log stream. Only a gap has `type`.
    oneOf:
      - { $ref: "#/$defs/LogRecord" }
      - { $ref: "./common.yaml#/$defs/ReplayGap" }
