$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  ProviderRoute:
    description: A value that routes load on demand.
    type: object
    additionalProperties: false
    required: [id, kind, name, source]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, const: provider }
      name: { type: string, description: What `provider()` is given. }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
  LayoutRoute:
    description: A wrapper around routes.
    type: object
    additionalProperties: false
    required: [id, kind, source]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, const: layout }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
  StateRoute:
    description: The plugin's state.
    type: object
    additionalProperties: false
    required: [id, source]
    properties:
      id: { type: string }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
