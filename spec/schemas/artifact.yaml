$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  EpochList:
    description: The retained epochs, newest first. The first is the active one.
    type: object
    required: [epochs]
    properties:
      epochs: { type: array, items: { $ref: "./project.yaml#/$defs/Epoch" } }
  EpochFile:
    description: One file of an epoch, as its manifest records it.
    type: object
    required: [path, bytes, sha256, kind, mode, sourceInputs]
    properties:
      path: { $ref: "./common.yaml#/$defs/RelativePath" }
      bytes: { $ref: "./common.yaml#/$defs/Count" }
      sha256: { $ref: "./common.yaml#/$defs/Sha256" }
      kind: { $ref: "./manifest.yaml#/$defs/ArtifactFileKind" }
      mode: { type: integer, description: "The mode that it ships with: 493 (0755) or 420 (0644)." }
      sourceInputs:
        description: Its `compiler.provenance` row. The manifest has no row for itself.
        type: array
        items: { $ref: "./common.yaml#/$defs/RelativePath" }
    examples:
      - &skill
        path: skills/triage/SKILL.md
        bytes: 6
        sha256: 66a045b452102c59d840ec097d59d9467e13a3f34f6494e539ffd32c1bb35f18
        kind: generated
        mode: 420
        sourceInputs: [src/skills/triage/SKILL.md]
  ArtifactResponse:
    description: One epoch and what it holds.
    type: object
    required: [artifact]
    properties:
      artifact:
        type: object
        required: [epoch, files]
        properties:
          epoch: { $ref: "./project.yaml#/$defs/Epoch" }
          files:
            description: Every file, the manifest among them, in order of path.
            type: array
            items: { $ref: "#/$defs/EpochFile" }
  EpochFileContent:
    description: A file of an epoch, with its text if it has any.
    type: object
    required: [file, format]
    properties:
      file: { $ref: "#/$defs/EpochFile" }
      format:
        description: "`too-large` is over 2 MiB. `binary` is not UTF-8, or holds a NUL."
        type: string
        enum: [text, binary, too-large]
      text: { type: string, description: "The whole file, when the format is `text`." }
    examples:
      - { file: *skill, format: text, text: "Hello\n" }
  EpochDiff:
    description: How the candidate differs from the base. Each path is in one list, and each list is in order of path.
    type: object
    required: [base, candidate, added, removed, changed, unchanged]
    properties:
      base: { $ref: "./common.yaml#/$defs/EpochId" }
      candidate: { $ref: "./common.yaml#/$defs/EpochId" }
      added: { type: array, items: { $ref: "#/$defs/EpochFile" } }
      removed: { type: array, items: { $ref: "#/$defs/EpochFile" } }
      changed:
        description: Files whose content or mode differs.
        type: array
        items:
          type: object
          required: [path, before, after]
          properties:
            path: { $ref: "./common.yaml#/$defs/RelativePath" }
            before: { $ref: "#/$defs/EpochFile" }
            after: { $ref: "#/$defs/EpochFile" }
      unchanged: { type: array, items: { $ref: "./common.yaml#/$defs/RelativePath" } }
    examples:
      - base: ep_mk3v9a1c4f2e
        candidate: ep_mk3vb07d91aa
        added: [*skill]
        removed: []
        changed: []
        unchanged: [.mcp.json]
  EpochDiffResponse:
    description: The comparison of two epochs.
    type: object
    required: [diff]
    properties:
      diff: { $ref: "#/$defs/EpochDiff" }
