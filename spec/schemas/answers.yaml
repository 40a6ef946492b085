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
    description: Whether the client offers elicitation and sampling. By default it offers elicitation, and sampling only where an answer is the model's, or where a run without a fixture waits for answers.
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
  OpenQuestion:
    description: The question that an invocation waits on.
    type: object
    required: [id, question]
    properties:
      id: { type: string }
      question: { $ref: "#/$defs/AskedQuestion" }
  InvocationAnswer:
    x-validator: true
    description: The answer to an open question.
    type: object
    additionalProperties: false
    required: [questionId, answer]
    properties:
      questionId: { type: string, maxLength: 64 }
      answer: { $ref: "#/$defs/ScriptedAnswer" }
    examples:
      - { questionId: 0b6f3c1e-5a7d-4c2b-9e41-7d8a2f6b3c90, answer: decline }
