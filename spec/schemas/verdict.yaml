$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  VerdictEffect:
    description: What a host does after a hook. `ignored-error` means that it counts the hook as failed, and goes on.
    type: string
    enum: [continue, allow, ask, block, end-turn, ignored-error]
  Verdict:
    description: What a host would do with a hook's exit code and output.
    type: object
    required: [effect]
    properties:
      effect: { $ref: "#/$defs/VerdictEffect" }
      reason: { type: string }
      context: { type: string, description: Text that reaches the model. }
      updatedInput: { $ref: "./common.yaml#/$defs/JsonObject" }
      replacedResult: { description: What the model gets in place of the tool's result. }
      ignored:
        { type: array, items: { type: string }, description: The fields that the host would not honour. }
