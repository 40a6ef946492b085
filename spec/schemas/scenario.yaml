$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  ScenarioHosts:
    description: The hosts that it is for. The default is all.
    type: array
    minItems: 1
    items: { type: string, enum: [claude, codex] }
  ScenarioOutcome:
    description: What became of a step. `failed` is a call that ran and gave an error.
    type: string
    enum: [ran, failed, blocked]
  ScenarioText:
    type: string
    pattern: '\S'
    x-must-be: more than white space
  ScenarioTexts:
    description: One text or several.
    oneOf:
      - { $ref: "#/$defs/ScenarioText" }
      - { type: array, minItems: 1, maxItems: 100, items: { $ref: "#/$defs/ScenarioText" } }
  ScenarioFileClaim:
    description: A claim about a file of the scratch project, as in an eval's assertion.
    type: object
    additionalProperties: false
    required: [path]
    properties:
      path: { $ref: "./common.yaml#/$defs/RelativePath" }
      exists: { type: boolean, description: The default is true. }
      contains: { type: string, minLength: 1 }
      equals: { type: string, description: White space at either end does not count. }
      matches: { type: string, minLength: 1, description: A JavaScript regular expression. }
  ScenarioClaims:
    description: What is expected of one host.
    type: object
    additionalProperties: false
    minProperties: 1
    properties:
      outcome:
        &outcome { $ref: "#/$defs/ScenarioOutcome", description: Only for a step. The default is `ran`. }
      seen: &seen { $ref: "#/$defs/ScenarioTexts", description: The host sent this to the model. }
      notSeen:
        &notSeen { $ref: "#/$defs/ScenarioTexts", description: The host did not send this to the model. }
      file: &file
        oneOf:
          - { $ref: "#/$defs/ScenarioFileClaim" }
          - { type: array, minItems: 1, maxItems: 100, items: { $ref: "#/$defs/ScenarioFileClaim" } }
  ScenarioHostClaims:
    description: An outcome alone, or several claims.
    oneOf: [{ $ref: "#/$defs/ScenarioOutcome" }, { $ref: "#/$defs/ScenarioClaims" }]
  ScenarioExpectation:
    description: Claims for every host. Those under a host's name replace the ones with the same key.
    oneOf:
      - { $ref: "#/$defs/ScenarioOutcome" }
      - type: object
        additionalProperties: false
        minProperties: 1
        properties:
          outcome: *outcome
          seen: *seen
          notSeen: *notSeen
          file: *file
          claude: { $ref: "#/$defs/ScenarioHostClaims" }
          codex: { $ref: "#/$defs/ScenarioHostClaims" }
  ScenarioStep:
    description: One thing that the user or the model does. It has exactly one of the first seven keys.
    type: object
    additionalProperties: false
    properties:
      prompt: { $ref: "#/$defs/ScenarioText", description: The user sends this. }
      command:
        $ref: "#/$defs/ScenarioText"
        description: The user runs one of the plugin's commands or skills. Its name, and then its arguments.
      shell: { $ref: "#/$defs/ScenarioText", description: The model runs this in the scratch project. }
      write:
        description: The model writes a file with the host's own tool.
        type: object
        additionalProperties: false
        required: [path, text]
        properties:
          path: { $ref: "./common.yaml#/$defs/RelativePath" }
          text: { type: string }
      tool:
        $ref: "#/$defs/ScenarioText"
        description: The model calls one of the plugin's tools, as `server/tool`. With one server, the tool's name will do.
      skill: { $ref: "#/$defs/ScenarioText", description: The model uses one of the plugin's skills. }
      say: { $ref: "#/$defs/ScenarioText", description: "The model answers, and so tries to end its turn." }
      input: { $ref: "./common.yaml#/$defs/JsonObject", description: The arguments of `tool`. }
      answers:
        $ref: "./answers.yaml#/$defs/ScriptedAnswers"
        description: What the user says to the forms of `tool`.
      hosts: { $ref: "#/$defs/ScenarioHosts" }
      expect: { $ref: "#/$defs/ScenarioExpectation" }
  Scenario:
    x-validator: all-errors
    description: "`fixtures/scenarios/<name>.yaml`."
    type: object
    additionalProperties: false
    required: [steps]
    properties:
      version: { type: integer, const: 1, description: The format's version. The default is 1. }
      description: { type: string }
      hosts: { $ref: "#/$defs/ScenarioHosts" }
      files: { $ref: "./fixture.yaml#/$defs/FixtureFiles" }
      userConfig: { $ref: "./user-config.yaml#/$defs/OptionValues" }
      steps: { type: array, minItems: 1, maxItems: 100, items: { $ref: "#/$defs/ScenarioStep" } }
      expect: { $ref: "#/$defs/ScenarioExpectation", description: Claims about the whole conversation. }
  ScenarioResult:
    description: How a scenario or a fixture went on one host.
    type: object
    required: [kind, name, status, durationMs, diagnostics]
    properties:
      kind: { type: string, enum: [scenario, fixture] }
      name: { type: string, description: "A scenario's name, or `<route>#<fixture>`." }
      source: { $ref: "./common.yaml#/$defs/RelativePath", description: Absent for a built-in fixture. }
      status: { type: string, enum: [passed, failed, skipped] }
      durationMs: { $ref: "./common.yaml#/$defs/DurationMs" }
      diagnostics:
        $ref: "./diagnostic.yaml#/$defs/Diagnostics"
        description: Why it failed, or why it was skipped.
  Rehearsal:
    x-standalone: true
    description: What `agent-bundle rehearse` found.
    type: object
    required: [passed, hosts, diagnostics]
    properties:
      passed: { type: boolean, description: Whether every host ran with no error and no failed scenario. }
      hosts:
        description: Without those that could not be started.
        type: array
        items:
          allOf:
            - { $ref: "./rehearsal.yaml#/$defs/HostRehearsal" }
            - type: object
              required: [scenarios]
              properties:
                scenarios: { type: array, items: { $ref: "#/$defs/ScenarioResult" } }
      diagnostics:
        $ref: "./diagnostic.yaml#/$defs/Diagnostics"
        description: All but those of a scenario's result.
