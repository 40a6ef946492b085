$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  SpooledEvent:
    description: "`.agent-bundle/captures/<executionId>.json`, which a hook of a development install writes."
    x-validator: true
    type: object
    additionalProperties: false
    required: [version, executionId, routeId, root]
    properties:
      version: { const: 1 }
      executionId: { type: string }
      routeId: { type: string }
      host: { $ref: "./common.yaml#/$defs/Host" }
      root: { type: string, description: The folder of the epoch that ran. }
      envelope: { description: "What the host wrote to the hook, parsed. Absent when it was too large or not JSON." }
