/local/evals/launch:
  post:
    operationId: launchEvalRun
    x-transports: [local]
    tags: [Evals]
    summary: Start a run in this process
    x-invalid-request: AB8072
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalLaunchRequest" }
    responses: &run
      "200":
        description: The run.
        content:
          application/json:
            schema: { $ref: "../../schemas/eval.yaml#/$defs/EvalRunResponse" }
/local/evals/find:
  post:
    operationId: findEvalRun
    x-transports: [local]
    tags: [Evals]
    summary: Find a run by its id, or as `latest`
    x-invalid-request: AB8072
    requestBody: &ref
      required: true
      content:
        application/json:
          schema: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalRef" }
    responses: *run
/local/evals/show:
  post:
    operationId: showEval
    x-transports: [local]
    tags: [Evals]
    summary: Read a run, a job, an Eval version, or a file of one
    x-invalid-request: AB8072
    requestBody: *ref
    responses:
      "200":
        description: What the ref names.
        content:
          application/json:
            schema: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalShown" }
/local/evals/results:
  post:
    operationId: filterEvalResults
    x-transports: [local]
    tags: [Evals]
    summary: Read a part of the scorecard
    x-invalid-request: AB8072
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalFilter" }
    responses:
      "200":
        description: The scorecards.
        content:
          application/json:
            schema: { $ref: "../../schemas/eval.yaml#/$defs/EvalResults" }
/local/evals/merge:
  post:
    operationId: mergeEvalRuns
    x-transports: [local]
    tags: [Evals]
    summary: Copy in other runs folders, and join shards
    x-invalid-request: AB8072
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [folders]
            properties:
              folders: { type: array, items: { type: string }, x-takes: path }
    responses:
      "200":
        description: One run for each set of shards.
        content:
          application/json:
            schema:
              type: object
              required: [runs, measuresCurrent]
              properties:
                runs: { type: array, items: { $ref: "../../schemas/eval.yaml#/$defs/EvalRunDetail" } }
                measuresCurrent: { type: boolean, description: Whether any ran the source as it is now. }
/local/evals/prune:
  post:
    operationId: pruneEvals
    x-transports: [local]
    tags: [Evals]
    summary: Remove old evidence, and stored secrets
    x-invalid-request: AB8072
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalPruneRequest" }
    responses:
      "200":
        description: What went.
        content:
          application/json:
            schema: { $ref: "../../schemas/eval-local.yaml#/$defs/EvalPruneResult" }
/local/evals/settings:
  get:
    operationId: getEvalSettings
    x-transports: [local]
    tags: [Evals]
    summary: Read the default grader, and the agents with their commands
    responses:
      "200":
        description: The settings. With `gradeFault`, `eval.yaml` could not be read.
        content:
          application/json:
            schema:
              type: object
              required: [grade, agents]
              properties:
                grade: { $ref: "../../schemas/eval-source.yaml#/$defs/EvalGrading" }
                gradeFault: { $ref: "../../schemas/diagnostic.yaml#/$defs/Diagnostic" }
                agents:
                  type: object
                  additionalProperties: { $ref: "../../schemas/eval-source.yaml#/$defs/EvalAgentConfig" }
/local/evals/grader:
  post:
    operationId: setEvalGrader
    x-transports: [local]
    tags: [Evals]
    summary: Set the default grader
    x-invalid-request: AB9060
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [adapter]
            properties:
              adapter: &grader { $ref: "../../schemas/eval-source.yaml#/$defs/EvalGraderName" }
              with: &unchecked
                $ref: "../../schemas/common.yaml#/$defs/JsonObject"
                description: As it was typed. The file's own schema checks it before anything is written.
                x-takes: command
              file:
                { type: string, x-takes: path, description: "JSON with more inputs, which `with` overrides." }
    responses:
      "204": { description: It is written. }
/local/evals/agent:
  post:
    operationId: setEvalAgent
    x-transports: [local]
    tags: [Evals]
    summary: Add, replace or remove an agent
    x-invalid-request: AB9060
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [name, agent]
            properties:
              name: { type: string }
              agent: { oneOf: [*unchecked, { type: "null" }], description: "`null` removes it." }
    responses:
      "200":
        description: It is written.
        content:
          application/json:
            schema:
              type: object
              required: [path, replaced]
              properties:
                path: { type: string }
                replaced: { type: boolean }
/local/evals/case:
  post:
    operationId: draftEvalCase
    x-transports: [local]
    tags: [Evals]
    summary: Write a new case, with placeholders
    x-invalid-request: AB9060
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id]
            properties:
              id: { type: string }
              grader: *grader
    responses:
      "200":
        description: The files that were written.
        content:
          application/json:
            schema:
              type: object
              required: [files]
              properties:
                files: { type: array, items: { type: string } }
