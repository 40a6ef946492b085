$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  NativeHook:
    description: One handler of a plain plugin, as one host reads it. Hosts that read the same handler share its `routeId`.
    type: object
    additionalProperties: false
    required: [routeId, host, nativeEvent, type, source, pointer]
    properties:
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      host: { $ref: "./common.yaml#/$defs/Host" }
      nativeEvent: { type: string, description: "The event as the file spells it." }
      type: { type: string, description: "`command`, or a type that cannot be run here, such as `prompt`." }
      command: { type: string, description: What the host gives to a shell. }
      args:
        {
          type: array,
          items: { type: string },
          description: "With these, the host starts `command` without a shell.",
        }
      matcher: { type: string }
      timeoutSeconds: { type: number }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      pointer: { type: string, description: A JSON Pointer to the handler in `source`. }
