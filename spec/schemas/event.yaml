$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  EventRoute:
    description: A handler of one event family, on every host that has the event.
    type: object
    additionalProperties: false
    required: [id, kind, event, source, hosts]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, const: event-route }
      event: { type: string, description: "The family, such as `tool/before`." }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      hosts: { type: array, items: { $ref: "./common.yaml#/$defs/Host" } }
  HookExecutable:
    description: One command that a host runs for one event.
    type: object
    additionalProperties: false
    required: [id, routeId, kind, event, host, nativeEvent, path, source]
    properties:
      id: { type: string }
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, enum: [event-route, config] }
      event: { type: string, description: "The family, such as `tool/before`." }
      host: { $ref: "./common.yaml#/$defs/Host" }
      nativeEvent: { type: string, description: "The event in the host's spelling." }
      path: { $ref: "./common.yaml#/$defs/RelativePath" }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      matcher: { type: string }
      timeoutSeconds: { type: number }
  HooksConfig:
    description: Handlers by event.
    type: object
    additionalProperties: true
  InvocationEvent:
    description: The event that a run was given.
    type: object
    required: [event]
    properties:
      event: { type: string }
      host: { $ref: "./common.yaml#/$defs/Host" }
      canonical: { $ref: "./common.yaml#/$defs/JsonObject" }
      native: { $ref: "./common.yaml#/$defs/JsonObject" }
  HostAnswer:
    description: What one host is told, and what it would do.
    type: object
    required: [host, verdict, diagnostics]
    properties:
      host: { $ref: "./common.yaml#/$defs/Host" }
      native: { description: The JSON that the wrapper printed. }
      verdict: { $ref: "./verdict.yaml#/$defs/Verdict" }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
