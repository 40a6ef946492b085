/local/skills/new:
  post:
    operationId: createSkill
    x-transports: [local]
    tags: [Evals]
    summary: Start a skill, or add eval files to a plugin
    x-invalid-request: AB9060
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [folder, adapter]
            properties:
              folder: { type: string, x-takes: path, description: Also gives the skill's name. }
              adapter: { $ref: "../../schemas/eval-source.yaml#/$defs/EvalAdapterName" }
    responses:
      "200":
        description: The folder, and the files that were written.
        content:
          application/json:
            schema:
              type: object
              required: [root, files]
              properties:
                root: { type: string }
                files: { type: array, items: { type: string } }
/local/skills/show:
  post:
    operationId: showSkill
    x-transports: [local]
    tags: [Evals]
    summary: Read a Skill version, or a file of one
    x-invalid-request: AB8072
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalRef" }
    responses:
      "200":
        description: What the ref names.
        content:
          application/json:
            schema: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalShown" }
/local/skills/diff:
  post:
    operationId: diffSkill
    x-transports: [local]
    tags: [Evals]
    summary: Give the changes between two versions
    x-invalid-request: AB8072
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              from: { type: string, description: "A version, or `v1..v2`. The default is the newest saved." }
              to: { type: string, description: The default is `current`. }
    responses:
      "200":
        description: The ids of both, and a unified diff of each file.
        content:
          application/json:
            schema:
              type: object
              required: [from, to, changes]
              properties:
                from: { type: string }
                to: { type: string }
                changes:
                  type: array
                  items:
                    allOf:
                      - { $ref: "../../schemas/eval-evidence.yaml#/$defs/EvalFileChange" }
                      - { type: object, required: [patch], properties: { patch: { type: string } } }
/local/skills/switch:
  post:
    operationId: switchSkill
    x-transports: [local]
    tags: [Evals]
    summary: Make the source a saved version
    x-invalid-request: AB8072
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [version]
            properties:
              version: { type: string }
              dryRun: { type: boolean }
              overwrite: { type: boolean, description: "Without it, a draft is refused with AB9009." }
    responses:
      "200":
        description: What changed.
        content:
          application/json:
            schema: { $ref: "../../schemas/eval-local.yaml#/$defs/SkillSwitch" }
/local/skills/improve:
  post:
    operationId: improveSkill
    x-transports: [local]
    tags: [Evals]
    summary: Have an agent edit a copy, and switch to it if it proves better
    x-invalid-request: AB8072
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../../schemas/eval-local.yaml#/$defs/SkillImproveRequest" }
    responses:
      "200":
        description: Its steps. When the caller aborts, the result still comes.
        content:
          application/x-ndjson:
            schema: { $ref: "../../schemas/eval-local.yaml#/$defs/SkillImproveMessage" }
