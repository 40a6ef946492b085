launchEvalRun:
  summary: Start a run in this process
  body: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalLaunchRequest" }
  returns: The run.
  result: { $ref: "../../schemas/eval.yaml#/$defs/EvalRunResponse" }
findEvalRun:
  summary: Find a run by its id, or as `latest`
  body: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalRef" }
  returns: The run.
  result: { $ref: "../../schemas/eval.yaml#/$defs/EvalRunResponse" }
showEval:
  summary: Read a run, a job, an Eval version, or a file of one
  body: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalRef" }
  returns: What the ref names.
  result: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalShown" }
filterEvalResults:
  summary: Read a part of the scorecard
  body: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalFilter" }
  returns: The scorecards.
  result: { $ref: "../../schemas/eval.yaml#/$defs/EvalResults" }
mergeEvalRuns:
  summary: Copy in other runs folders, and join shards
  body:
    type: object
    additionalProperties: false
    required: [folders]
    properties:
      folders: { type: array, items: { type: string }, x-takes: path }
  returns: One run for each set of shards.
  result:
    type: object
    required: [runs, measuresCurrent]
    properties:
      runs: { type: array, items: { $ref: "../../schemas/eval.yaml#/$defs/EvalRunDetail" } }
      measuresCurrent: { type: boolean, description: Whether any ran the source as it is now. }
pruneEvals:
  summary: Remove old evidence, and stored secrets
  body: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalPruneRequest" }
  returns: What went.
  result: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalPruneResult" }
getEvalSettings:
  summary: Read the default grader, and the agents with their commands
  returns: The settings. With `gradeFault`, `eval.yaml` could not be read.
  result:
    type: object
    required: [grade, agents]
    properties:
      grade: { $ref: "../../schemas/eval-source.yaml#/$defs/EvalGrading" }
      gradeFault: { $ref: "../../schemas/diagnostic.yaml#/$defs/Diagnostic" }
      agents:
        type: object
        additionalProperties: { $ref: "../../schemas/eval-source.yaml#/$defs/EvalAgentConfig" }
setEvalGrader:
  summary: Set the default grader
  body:
    type: object
    additionalProperties: false
    required: [adapter]
    properties:
      adapter: &grader { $ref: "../../schemas/eval-source.yaml#/$defs/EvalGraderName" }
      with: &unchecked
        $ref: "../../schemas/common.yaml#/$defs/JsonObject"
        description: As it was typed. The file's own schema checks it before anything is written.
        x-takes: command
      file: { type: string, x-takes: path, description: "JSON with more inputs, which `with` overrides." }
  returns: It is written.
setEvalAgent:
  summary: Add, replace or remove an agent
  body:
    type: object
    additionalProperties: false
    required: [name, agent]
    properties:
      name: { type: string }
      agent: { oneOf: [*unchecked, { type: "null" }], description: "`null` removes it." }
  returns: It is written.
  result:
    type: object
    required: [path, replaced]
    properties:
      path: { type: string }
      replaced: { type: boolean }
draftEvalCase:
  summary: Write a new case, with placeholders
  body:
    type: object
    additionalProperties: false
    required: [id]
    properties:
      id: { type: string }
      grader: *grader
  returns: The files that were written.
  result:
    type: object
    required: [files]
    properties:
      files: { type: array, items: { type: string } }
