$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  FixtureListing:
    description: An input that a route can be run with.
    type: object
    required: [id, name, origin, input]
    properties:
      id: { type: string }
      name: { type: string }
      origin: { type: string, enum: [built-in, project] }
      input: { description: The input. }
      surface: { $ref: "./invocation.yaml#/$defs/Surface" }
