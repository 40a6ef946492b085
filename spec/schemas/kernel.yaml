$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  KernelEvent:
    x-validator: true
    description: One step that the runtime inside a plugin took. It never holds a payload or an error's message.
    type: object
    additionalProperties: false
    required: [kind, phase, at, sequence]
    properties:
      kind:
        type: string
        enum:
          [
            execute.start,
            handler.start,
            handler.outcome,
            providers.start,
            providers.finish,
            render.start,
            render.finish,
            failure,
          ]
      phase: { type: string, enum: [execute, handler, providers, render] }
      at: { $ref: "./common.yaml#/$defs/Timestamp" }
      sequence: { $ref: "./common.yaml#/$defs/Sequence" }
      durationMs: { $ref: "./common.yaml#/$defs/DurationMs" }
      outcome: { type: string, enum: [continue, deny, render] }
      count: { $ref: "./common.yaml#/$defs/Count" }
      error:
        type: object
        additionalProperties: false
        required: [name]
        properties:
          name: { type: string, maxLength: 128 }
          code: { type: string, maxLength: 128 }
  ContextAxis:
    description: One fact about a request and where it came from, or why it is not known.
    oneOf:
      - type: object
        required: [state, source, value]
        properties:
          state: { type: string, const: available }
          source: { type: string }
          value: { description: The fact. }
      - type: object
        required: [state, reason]
        properties:
          state: { type: string, const: unavailable }
          reason: { type: string }
  RequestContext:
    x-validator: true
    description: What a handler could know about its request.
    type: object
    required: [invocation, host, session, workspace, plugin, lineage, terminal]
    properties:
      invocation: { $ref: "./common.yaml#/$defs/JsonObject" }
      host: { $ref: "#/$defs/ContextAxis" }
      session: { $ref: "#/$defs/ContextAxis" }
      workspace: { $ref: "#/$defs/ContextAxis" }
      plugin: { $ref: "#/$defs/ContextAxis" }
      lineage: { $ref: "#/$defs/ContextAxis" }
      terminal: { $ref: "#/$defs/ContextAxis" }
  ProviderReport:
    x-validator: true
    description: A provider that the run asked for, or, when the run reported nothing, one that it might have.
    type: object
    required: [id, name, status]
    properties:
      id: { type: string }
      name: { type: string }
      status: { type: string, enum: [mounted, failed, unobserved] }
      durationMs: { $ref: "./common.yaml#/$defs/DurationMs" }
      message: { type: string }
