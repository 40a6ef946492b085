createSkill:
  summary: Start a skill, or add eval files to a plugin
  body:
    type: object
    additionalProperties: false
    required: [folder, adapter]
    properties:
      folder: { type: string, x-takes: path, description: Also gives the skill's name. }
      adapter: { $ref: "../../schemas/eval-source.yaml#/$defs/EvalAdapterName" }
  returns: The folder, and the files that were written.
  result:
    type: object
    required: [root, files]
    properties:
      root: { type: string }
      files: { type: array, items: { type: string } }
showSkill:
  summary: Read a Skill version, or a file of one
  body: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalRef" }
  returns: What the ref names.
  result: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalShown" }
diffSkill:
  summary: Give the changes between two versions
  body:
    type: object
    additionalProperties: false
    properties:
      from: { type: string, description: "A version, or `v1..v2`. The default is the newest saved." }
      to: { type: string, description: The default is `current`. }
  returns: The ids of both, and a unified diff of each file.
  result:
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
switchSkill:
  summary: Make the source a saved version
  body:
    type: object
    additionalProperties: false
    required: [version]
    properties:
      version: { type: string }
      dryRun: { type: boolean }
      overwrite: { type: boolean, description: "Without it, a draft is refused with AB9009." }
  returns: What changed.
  result: { $ref: "../../schemas/eval-local.yaml#/$defs/SkillSwitch" }
improveSkill:
  summary: Have an agent edit a copy, and switch to it if it proves better
  body: { $ref: "../../schemas/eval-local.yaml#/$defs/SkillImproveRequest" }
  returns: Its steps. When the caller aborts, the result still comes.
  stream: { $ref: "../../schemas/eval-local.yaml#/$defs/SkillImproveMessage" }
