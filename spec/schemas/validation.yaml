$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  Validation:
    description: What running one epoch's hooks and servers showed.
    type: object
    required: [epochId, diagnostics]
    properties:
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
