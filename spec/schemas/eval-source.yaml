$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  EvalName:
    description: The name of a case, an agent or a version.
    type: string
    pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"
    x-must-be: letters, digits, dots, hyphens and underscores, such as "case-001"
  EvalTimeout:
    description: Seconds until the process is stopped.
    type: number
    exclusiveMinimum: 0
    maximum: 86400
  EvalGraderName:
    description: How output is judged.
    type: string
    enum: [none, tests, command, rubric]
  EvalGrading:
    description: A grader and its inputs. A case inherits the eval's inputs when it has the same grader.
    type: object
    additionalProperties: false
    properties:
      adapter: { $ref: "#/$defs/EvalGraderName" }
      with:
        type: object
        additionalProperties: false
        properties:
          command: { type: string, minLength: 1, description: "For `command`: a shell command." }
          criteria:
            description: "For `rubric`: what a good result does."
            type: array
            maxItems: 100
            items: { type: string, minLength: 1 }
          judge:
            $ref: "#/$defs/EvalName"
            description: "For `rubric`: the agent that judges. The default is `judge`, or else `default`."
          passScore:
            {
              type: number,
              minimum: 0,
              maximum: 1,
              description: The lowest score that passes. The default is 1.,
            }
          timeoutSeconds: { $ref: "#/$defs/EvalTimeout" }
  EvalFile:
    x-validator: all-errors
    description: "`.workbench/eval.yaml`."
    type: object
    additionalProperties: false
    properties:
      version: &version { type: integer, const: 1, description: The format's version. The default is 1. }
      grade: { $ref: "#/$defs/EvalGrading" }
  EvalHookDecision:
    description: What a hook decided. `error` is a hook that failed.
    type: string
    enum: [continue, allow, ask, deny, error]
  EvalAssertion:
    description: One claim about what the agent was seen to do. It has exactly one field.
    type: object
    additionalProperties: false
    minProperties: 1
    maxProperties: 1
    properties:
      exitCode: { type: integer }
      mcp:
        type: object
        additionalProperties: false
        required: [tool]
        properties:
          server: { type: string, minLength: 1 }
          tool: { type: string, minLength: 1 }
          input: { $ref: "./common.yaml#/$defs/JsonObject", description: Matched as a subset. }
          called: { type: boolean, description: The default is true. }
      skill:
        type: object
        additionalProperties: false
        required: [name]
        properties:
          name: { type: string, minLength: 1 }
          used: { type: boolean, description: The default is true. }
      hook:
        type: object
        additionalProperties: false
        required: [event]
        properties:
          event: { type: string, minLength: 1, description: "Such as `tool/before`, or the host's own name." }
          decision: { $ref: "#/$defs/EvalHookDecision" }
          seen: { type: boolean, description: The default is true. }
      file:
        type: object
        additionalProperties: false
        required: [path]
        properties:
          path: { $ref: "./common.yaml#/$defs/RelativePath", description: From the working folder. }
          exists: { type: boolean, description: The default is true. }
          contains: &contains { type: string, minLength: 1 }
          equals: &equals { type: string, description: White space at either end does not count. }
          matches: &matches { type: string, minLength: 1, description: A JavaScript regular expression. }
      answer:
        type: object
        additionalProperties: false
        minProperties: 1
        properties: { contains: *contains, equals: *equals, matches: *matches }
  EvalCaseFile:
    x-validator: all-errors
    description: "`.workbench/cases/<id>/case.yaml`. Starting files are in `files/` beside it."
    type: object
    additionalProperties: false
    required: [prompt]
    properties:
      version: *version
      description: { type: string }
      prompt: { type: string, minLength: 1 }
      setup: { type: string, minLength: 1, description: A shell command that prepares the working folder. }
      timeoutSeconds: { $ref: "#/$defs/EvalTimeout" }
      grade: { $ref: "#/$defs/EvalGrading" }
      assertions: { type: array, maxItems: 100, items: { $ref: "#/$defs/EvalAssertion" } }
  EvalAdapterName:
    description: What runs an agent.
    type: string
    enum: [local, command, claude, codex]
  EvalAgentConfig:
    description: One agent. It has no place for a credential.
    type: object
    additionalProperties: false
    required: [adapter]
    properties:
      adapter: { $ref: "#/$defs/EvalAdapterName" }
      model: { type: string, minLength: 1, description: Passed on as it is. The default is the host's. }
      with:
        type: object
        additionalProperties: false
        properties:
          command: { type: string, minLength: 1, description: "For `command`: a shell command." }
          auth: { type: string, const: default, description: The host's own sign-in is the only kind. }
          allowTools:
            description: "For a host: tools to approve beside the plugin's own, in the host's words."
            type: array
            items: { type: string, minLength: 1 }
          timeoutSeconds: { $ref: "#/$defs/EvalTimeout" }
  EvalAgentsFile:
    x-validator: all-errors
    description: "`.workbench/agents.yaml`."
    type: object
    additionalProperties: false
    properties:
      version: *version
      agents: { type: object, additionalProperties: { $ref: "#/$defs/EvalAgentConfig" } }
  EvalVersionsFile:
    x-validator: all-errors
    description: "`.workbench/versions.yaml`."
    type: object
    additionalProperties: false
    properties:
      version: *version
      versions:
        description: "Names for versions. Each is `current`, `none`, a saved version, or a folder such as `../old`."
        type: object
        additionalProperties: { type: string, minLength: 1 }
      default:
        description: What is measured when no version is selected. The default is `current`.
        type: array
        minItems: 1
        items: { $ref: "#/$defs/EvalName" }
      include:
        description: Skill folders inside `.workbench/` that every sample gets, the baseline too.
        type: array
        items: { $ref: "./common.yaml#/$defs/RelativePath" }
      ignore:
        description: What is no part of a Skill version. Each is a path from the project's folder, or a pattern as in a .gitignore.
        type: array
        items: { type: string, minLength: 1 }
