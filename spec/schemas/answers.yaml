$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  ScriptedAnswer:
    x-validator: true
    description: The answer to one question. `accept`, `decline` and `cancel` are the user's, and `model` is the model's.
    oneOf:
      - { type: string, enum: [decline, cancel] }
      - type: object
        additionalProperties: false
        required: [accept]
        properties:
          accept: { $ref: "./common.yaml#/$defs/JsonObject", description: The fields of the form. }
      - type: object
        additionalProperties: false
        required: [model]
        properties:
          model: { type: string }
  ScriptedAnswers:
    description: The answers to a route's elicitation and sampling requests, in the order of asking.
    type: array
    items: { $ref: "#/$defs/ScriptedAnswer" }
  ClientAbilities:
    description: Whether the client offers elicitation and sampling. Each is true by default.
    type: object
    additionalProperties: false
    properties:
      ask: { type: boolean }
      sample: { type: boolean }
  AskedQuestion:
    x-validator: true
    description: A question that a route put to the user or to the model.
    type: object
    required: [to, message]
    properties:
      to: { type: string, enum: [user, model] }
      message: { type: string, description: "What the user is told, or the text of the model's messages." }
      requestedSchema: { $ref: "./common.yaml#/$defs/JsonObject", description: The user's form. }
      url: { type: string, description: "A page for the user to visit. The server's text, unchecked." }
      system: { type: string, description: The model's system prompt. }
      answer:
        { $ref: "#/$defs/ScriptedAnswer", description: Absent for the question at which the run stopped. }
