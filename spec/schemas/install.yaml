$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  Distribution:
    description: The files that tell how to install the artifact.
    type: object
    additionalProperties: false
    required: [instructions]
    properties:
      instructions: { $ref: "./common.yaml#/$defs/RelativePath" }
      installer: { $ref: "./common.yaml#/$defs/RelativePath" }
