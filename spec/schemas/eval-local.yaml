$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  EvalFilter:
    description: Which samples to show. By default all are. A name that is unknown is refused with the nearest one.
    type: object
    additionalProperties: false
    properties:
      eval:
        { type: string, description: "`current`, which is the default, `all`, or an id such as `eval-v1`." }
      versions: &names { type: array, items: { type: string } }
      agents: *names
      caseIds: *names
  EvalLaunchRequest:
    description: Like `EvalRunRequest`, but it can also grade alone, or do one shard.
    type: object
    additionalProperties: false
    required: [kind]
    properties:
      kind:
        $ref: "./eval-evidence.yaml#/$defs/EvalRunKind"
        description: "`grade` judges the selection's newest output: all of it, unless `samples` is given."
      gradeOf: { type: string, description: "A run, or `latest`, to grade whole in place of a selection." }
      shard: { $ref: "./eval-evidence.yaml#/$defs/EvalShard" }
      versions: *names
      <<: &measuring
        agents: *names
        caseIds: *names
        samples: { type: integer, minimum: 1 }
        rerun: { type: boolean }
        concurrency: { type: integer, minimum: 1 }
        maxCostUsd: { type: number, exclusiveMinimum: 0 }
  EvalRef:
    description: Names a run, a job or a version. `REF:PATH` names a file of one.
    type: object
    additionalProperties: false
    required: [ref]
    properties:
      ref: { type: string }
  EvalShown:
    description: What a ref names. It has one of `run`, `job`, `version`, `file` and `matches`.
    type: object
    properties:
      run: { $ref: "./eval.yaml#/$defs/EvalRunDetail" }
      job: { $ref: "./eval.yaml#/$defs/EvalJobDetail" }
      root: { type: string, description: "The plugin's folder, beside a Skill version." }
      version: { $ref: "./eval-evidence.yaml#/$defs/EvalVersion" }
      file:
        type: object
        required: [ref, encoding, content]
        properties:
          ref: { type: string }
          encoding: { type: string, enum: [utf8, base64] }
          content: { type: string }
      matches:
        description: The path fits several files. Each of `refs` names one.
        type: object
        required: [path, refs]
        properties:
          path: { type: string }
          refs: *names
  EvalPruneRequest:
    description: With `keep` and `olderThanDays`, a run goes only if both allow it. With neither, none goes for its age.
    type: object
    additionalProperties: false
    properties:
      keep: &count { $ref: "./common.yaml#/$defs/Count" }
      olderThanDays: *count
      versions: { <<: *names, description: "The ids of versions to remove, with their runs." }
      dryRun: { type: boolean }
  EvalPruneResult:
    description: What was removed or masked, or would be.
    type: object
    required: [runs, runsWithSecrets, versions, files, remaining, masked, freedBytes]
    properties:
      runs: *names
      runsWithSecrets: { <<: *names, description: Those that go because a secret in them cannot be masked. }
      versions: *names
      files: { <<: *names, description: "The ignored files that versions held, as `v1:path`." }
      remaining:
        { <<: *names, description: Source files that hold a credential. Only removing their version helps. }
      masked: { <<: *names, description: The jobs that held a secret. }
      freedBytes: *count
  SkillSwitch:
    description: What a switch changed, or would.
    type: object
    required: [version, dryRun, changes, kept, unsaved]
    properties:
      version: { type: string }
      dryRun: { type: boolean }
      changes: &changes { type: array, items: { $ref: "./eval-evidence.yaml#/$defs/EvalFileChange" } }
      kept: { <<: *names, description: "Paths that stay unlike the version: ignored files, and their rules." }
      unsaved: { type: boolean, description: Whether the source was a draft. }
      savedAs: { type: string, description: The version that the draft was saved as first. }
  SkillImproveRequest:
    description: What to improve, and how to measure it.
    type: object
    additionalProperties: false
    required: [from, budget]
    properties:
      from: { type: string, description: The version to edit. A candidate still has to beat the current one. }
      budget: { type: integer, minimum: 1, description: How many candidates may be tried. }
      editor: { type: string, description: "The default is `editor`, or else the first measured agent." }
      dryRun: { type: boolean, description: "Prove a candidate, and leave the source as it is." }
      <<: *measuring
  SkillAttempt:
    description: One try at a better version.
    type: object
    required: [summary, changes]
    properties:
      candidate: { type: string, description: Absent when the editor made none. }
      summary: { type: string, description: The editor's own account of its change. }
      changes: *changes
      comparison: { $ref: "./eval.yaml#/$defs/EvalComparison" }
      reason: { type: string, description: Why it was not taken. The winner has none. }
  SkillImprovement:
    description: How an improvement ended.
    type: object
    required: [base, attempts, switched, diagnostics]
    properties:
      base: { type: string, description: The version that the source was at the start. }
      attempts: { type: array, items: { $ref: "#/$defs/SkillAttempt" } }
      winner: { type: string }
      switched: { type: boolean }
      costUsd: { type: number, description: "Of the editor and all runs, where they reported it." }
      unpriced: { type: integer, description: "Under a cost cap, the turns that reported no cost." }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  SkillImproveMessage:
    description: One step of an improvement. It has one field, and the last has `result`.
    type: object
    properties:
      run: { $ref: "./eval.yaml#/$defs/EvalRun", description: It has started. `streamEvalRun` follows it. }
      edit:
        type: object
        required: [attempt, editor]
        properties:
          attempt: { type: integer }
          editor: { type: string }
      result: { $ref: "#/$defs/SkillImprovement" }
