$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  FixtureId:
    description: "A project fixture's name, or `<canonical or host>/<name>` for a built-in one."
    type: string
    minLength: 1
    maxLength: 512
  FixtureName:
    description: The name of a new fixture's file, without `.json`.
    type: string
    pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"
  OutcomeKind:
    description: What a completed run meant.
    type: string
    enum: [success, represented-error, process-exit]
  Expectation:
    description: What `agent-bundle check` demands of a run.
    type: object
    additionalProperties: false
    properties:
      outcome:
        description: The outcome's kind, or some of its fields. The default is `success`.
        oneOf:
          - { $ref: "#/$defs/OutcomeKind" }
          - type: object
            additionalProperties: false
            required: [kind]
            properties:
              kind: { $ref: "#/$defs/OutcomeKind" }
              exitCode: { type: integer }
              summary: { type: string }
      result:
        { description: "Matched as a subset: an object may have more keys, and an array no more items." }
      value: { description: "The whole result, or null for none." }
      text:
        {
          type: string,
          description: "The whole text: the document as Markdown, or what a command or a plain hook printed.",
        }
      state:
        description: "The whole state after the run, in which `{{any}}` alone stands for any value. The run gets a disposable state."
      questions:
        description: The message of each question that the route asks, in order.
        type: array
        items: { type: string }
      verdicts:
        description: The whole verdict of each host that is named, without `ignored`, `unchecked`, `cut`, `racing`, `failure`, `background` and `callEffect`.
        type: object
        additionalProperties: false
        properties:
          claude: { $ref: "./verdict.yaml#/$defs/Verdict" }
          codex: { $ref: "./verdict.yaml#/$defs/Verdict" }
          cursor: { $ref: "./verdict.yaml#/$defs/Verdict" }
  FixtureWorkspace:
    description: Where a fixture runs. The default is `scratch` with `files` or in a plain plugin, and otherwise `project`.
    type: string
    enum: [project, scratch]
  FixtureFiles:
    description: The text of each file of a fixture's scratch folder, by its relative path.
    type: object
    additionalProperties: { type: string }
  Fixture:
    x-validator: all-errors
    description: "`fixtures/<kind>/<route path>/<name>.json`."
    type: object
    additionalProperties: false
    properties:
      version:
        description: The format's version. The default is the lowest that has all of the fixture's keys.
        type: integer
        enum: [1, 2, 3]
      input: { description: "The default is that of a run without input." }
      surface: { $ref: "./invocation.yaml#/$defs/Surface" }
      workspace: { $ref: "#/$defs/FixtureWorkspace" }
      files: { $ref: "#/$defs/FixtureFiles" }
      state: { description: "What a disposable state starts as, in place of `initial`." }
      answers: { $ref: "./answers.yaml#/$defs/ScriptedAnswers" }
      can: { $ref: "./answers.yaml#/$defs/ClientAbilities" }
      userConfig: { $ref: "./user-config.yaml#/$defs/OptionValues" }
      expect: { $ref: "#/$defs/Expectation" }
  FixtureListing:
    description: An input that a route can be run with. Of a surface's built-in fixtures, the first is its default.
    type: object
    required: [id, name, origin, input]
    properties:
      id: { $ref: "#/$defs/FixtureId" }
      name: { type: string }
      origin: { type: string, enum: [built-in, project] }
      source: { $ref: "./common.yaml#/$defs/RelativePath", description: A project fixture's file. }
      input: { description: The input. }
      surface: { $ref: "./invocation.yaml#/$defs/Surface" }
      workspace: { $ref: "#/$defs/FixtureWorkspace" }
      expect: { $ref: "#/$defs/Expectation" }
  SaveFixtureRequest:
    description: An invocation to keep as a fixture, or an input.
    oneOf:
      - type: object
        additionalProperties: false
        required: [name, invocationId]
        properties:
          name: { $ref: "#/$defs/FixtureName" }
          invocationId: { $ref: "./invocation.yaml#/$defs/InvocationId" }
          expect: { $ref: "#/$defs/Expectation", description: The default is all that the invocation gave. }
          workspace:
            $ref: "#/$defs/FixtureWorkspace"
            description: The default is `project` for a run in the project's folder, unless of a destructive tool.
          overwrite: { type: boolean, description: Replace a fixture of the same name. }
      - type: object
        additionalProperties: false
        required: [name, routeId, input]
        properties:
          name: { $ref: "#/$defs/FixtureName" }
          routeId: { $ref: "./common.yaml#/$defs/RouteId" }
          input: { description: "Any JSON value, nested 64 deep at most." }
          surface: { $ref: "./invocation.yaml#/$defs/Surface" }
          expect: { $ref: "#/$defs/Expectation" }
          overwrite: { type: boolean, description: Replace a fixture of the same name. }
    examples:
      - { name: ship-it, routeId: "tool:notes/add", input: { text: Ship it }, overwrite: true }
  FixtureResponse:
    description: A saved fixture.
    type: object
    required: [routeId, fixture]
    properties:
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      fixture: { $ref: "#/$defs/FixtureListing" }
      hasState:
        { type: boolean, description: Whether it holds a copy of the state that the run started from. }
      replacedCredentials:
        {
          $ref: "./common.yaml#/$defs/Count",
          description: How many credentials of the input were saved as dummies.,
        }
  Difference:
    description: One place where a run departs from its fixture.
    type: object
    required: [path]
    properties:
      path: { type: string, description: "Such as `result.items[0].name`." }
      expected: { description: What the fixture has. Absent when the run gave a key too many. }
      actual: { description: What the run gave. Absent when it gave nothing there. }
  CheckResponse:
    description: What `agent-bundle check` makes of one epoch.
    type: object
    required: [epochId, results]
    properties:
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      results: { type: array, items: { $ref: "#/$defs/CheckResult" } }
  CheckResult:
    description: One thing that `agent-bundle check` tried, or left out.
    type: object
    required: [kind, subject, name, status, durationMs, differences, diagnostics]
    properties:
      kind: { type: string, enum: [build, fixture, listing, rejection, unchecked] }
      subject: { type: string, description: The key of the leaf. }
      name: { type: string }
      status: { type: string, enum: [passed, failed, skipped] }
      durationMs: { $ref: "./common.yaml#/$defs/DurationMs" }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      reason: { type: string, description: Why it was skipped. }
      differences: { type: array, items: { $ref: "#/$defs/Difference" } }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
