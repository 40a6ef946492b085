$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  AdoptionStatus:
    description: Which epoch hosts are given, and what the contract gate made of the newest one.
    type: object
    required: [state, diagnostics]
    properties:
      state:
        type: string
        enum: ["off", checking, passed, failed]
        description: It is `off` without `dev.contracts`, and until a build has succeeded.
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      adoptedEpochId: { $ref: "./common.yaml#/$defs/EpochId" }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  AdoptionResponse:
    description: The state of the contract gate.
    type: object
    required: [adoption]
    properties:
      adoption: { $ref: "#/$defs/AdoptionStatus" }
