/api/evals/cases:
  get:
    operationId: listEvalCases
    x-transports: [http, local, mcp]
    tags: [Evals]
    summary: List the cases
    responses:
      "200":
        description: The cases, and what is wrong with the source.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalCaseList" }
      "422": &unusable
        description: The eval source, the selection or the stored evidence cannot be used.
        content:
          application/json:
            schema: { $ref: "../schemas/diagnostic.yaml#/$defs/Refusal" }
/api/evals/agents:
  get:
    operationId: listEvalAgents
    x-transports: [http, local]
    tags: [Evals]
    summary: List the configured agents
    responses:
      "200":
        description: The agents.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalAgentList" }
      "422": *unusable
/api/evals/versions:
  get:
    operationId: listEvalVersions
    x-transports: [http, local]
    tags: [Evals]
    summary: List the saved Skill and Eval versions
    responses:
      "200":
        description: The versions.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalVersionList" }
      "422": *unusable
/api/evals/results:
  get:
    operationId: getEvalResults
    x-transports: [http]
    tags: [Evals]
    summary: Read the scorecard
    description: |
      The newest evidence of every version and agent, from all runs of an Eval version.
    x-invalid-request: AB8070
    parameters:
      - name: eval
        in: query
        description: "`current`, which is the default, `all`, or an id such as `eval-v1`."
        schema: { $ref: "../schemas/eval-source.yaml#/$defs/EvalName" }
        example: current
    responses:
      "200":
        description: The scorecards.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalResults" }
      "422": *unusable
/api/evals/runs:
  get:
    operationId: listEvalRuns
    x-transports: [http, local, mcp]
    tags: [Evals]
    summary: List the runs
    responses:
      "200":
        description: The runs, those of the CLI included.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalRunList" }
        links:
          read:
            operationId: getEvalRun
            parameters: &newest { runId: "$response.body#/runs/0/id" }
          grade: { operationId: gradeEvalRun, parameters: *newest }
      "422": *unusable
  post:
    operationId: startEvalRun
    x-transports: [http]
    tags: [Evals]
    summary: Start a run
    description: |
      Saves the source as a Skill version and an Eval version, and runs those. One server has 16 runs under
      way at most.
    x-invalid-request: AB8072
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/eval.yaml#/$defs/EvalRunRequest" }
    responses:
      "202":
        description: The run has started.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalRunResponse" }
        links:
          read:
            operationId: getEvalRun
            parameters: &started { runId: "$response.body#/run/id" }
          grade: { operationId: gradeEvalRun, parameters: *started }
          cancel: { operationId: cancelEvalRun, parameters: *started }
          retry: { operationId: retryEvalRun, parameters: *started }
          events: { operationId: listEvalEvents, parameters: *started }
          follow: { operationId: streamEvalRun, parameters: *started }
          compare:
            operationId: compareEvalRuns
            parameters: { base: "$response.body#/run/id", candidate: "$response.body#/run/id" }
      "422": *unusable
      "429": { $ref: "../components.yaml#/responses/Busy" }
/api/evals/runs/{runId}:
  get:
    operationId: getEvalRun
    x-transports: [http, local, mcp]
    tags: [Evals]
    summary: Read a run, its samples and its scorecard
    x-invalid-request: AB8070
    parameters:
      - &runId
        name: runId
        in: path
        required: true
        description: The run's id.
        schema: { $ref: "../schemas/eval-evidence.yaml#/$defs/EvalRunId" }
        example: run_mk3v9a1c4f2e
    responses:
      "200":
        description: The run.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalRunDetail" }
        links:
          job:
            operationId: getEvalJob
            parameters: { runId: "$response.body#/run/id", jobId: "$response.body#/samples/0/executionId" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "422": *unusable
/api/evals/runs/{runId}/grade:
  post:
    operationId: gradeEvalRun
    x-transports: [http]
    tags: [Evals]
    summary: Grade a run's output
    description: |
      Uses the graders in `.workbench/` as they are now. No agent runs again, but a rubric asks its judge.
    x-invalid-request: AB8072
    parameters:
      - *runId
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/eval.yaml#/$defs/EvalGradeRequest" }
    responses:
      "202":
        description: A new run, of the kind `grade`, has started.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalRunResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "422": *unusable
      "429": { $ref: "../components.yaml#/responses/Busy" }
/api/evals/runs/{runId}/cancel:
  post:
    operationId: cancelEvalRun
    x-transports: [http, local]
    tags: [Evals]
    summary: Cancel a run
    description: |
      Works on a run of any process. Finished samples are kept.
    x-invalid-request: AB8070
    parameters:
      - *runId
    responses:
      "202":
        description: The run has been asked to stop, or had already ended.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalRunResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "422": *unusable
/api/evals/runs/{runId}/retry:
  post:
    operationId: retryEvalRun
    x-transports: [http, local]
    tags: [Evals]
    summary: Start a run again from its stored plan
    description: |
      Samples that finished are reused.
    x-invalid-request: AB8070
    parameters:
      - *runId
    responses:
      "202":
        description: A new run has started.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalRunResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "422": *unusable
      "429": { $ref: "../components.yaml#/responses/Busy" }
/api/evals/runs/{runId}/events:
  get:
    operationId: listEvalEvents
    x-transports: [http]
    tags: [Evals]
    summary: Read a run's events
    x-invalid-request: AB8087
    parameters:
      - *runId
      - { $ref: "../components.yaml#/parameters/After" }
    responses:
      "200":
        description: Events after the cursor.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalEventList" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "422": *unusable
/api/evals/runs/{runId}/stream:
  get:
    operationId: streamEvalRun
    x-ends-with: [run.completed, run.failed, run.cancelled]
    x-transports: [http, local]
    tags: [Evals]
    summary: Follow a run
    description: |
      Events after the cursor, then live ones. It ends with `run.completed`, `run.failed` or `run.cancelled`,
      which is sent even when the cursor is already there.
    x-invalid-request: AB8087
    parameters:
      - *runId
      - { $ref: "../components.yaml#/parameters/After" }
    responses:
      "200":
        description: One event a line.
        content:
          application/x-ndjson:
            schema: { $ref: "../schemas/eval-evidence.yaml#/$defs/EvalEvent" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "422": *unusable
/api/evals/runs/{runId}/jobs/{jobId}:
  get:
    operationId: getEvalJob
    x-transports: [http]
    tags: [Evals]
    summary: Read a sample's transcript, grade and file list
    x-invalid-request: AB8070
    parameters:
      - *runId
      - name: jobId
        in: path
        required: true
        description: A sample's `executionId` or `gradeId`.
        schema: { $ref: "../schemas/eval-evidence.yaml#/$defs/EvalJobId" }
        example: job_5f0c2a9be1d3mk3v9a1c4f2
    responses:
      "200":
        description: The evidence.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalJobDetail" }
        links:
          file:
            operationId: getEvalArtifact
            parameters: { runId: "$response.body#/runId", ref: "$response.body#/artifacts/0/ref" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "422": *unusable
/api/evals/runs/{runId}/artifacts/{ref}:
  get:
    operationId: getEvalArtifact
    x-transports: [http]
    tags: [Evals]
    summary: Read a sample's file
    description: |
      Plain text and raster images are served inline, and all else, HTML and SVG included, as a download.
      Every answer has `nosniff` and a sandbox policy.
    x-invalid-request: AB8070
    parameters:
      - *runId
      - name: ref
        in: path
        required: true
        description: A file's `ref`, from `getEvalJob`.
        schema:
          type: string
          pattern: "^job_[0-9a-z]{1,40}/"
          x-must-be: a job's id, a slash and a path
          maxLength: 4096
        example: job_5f0c2a9be1d3mk3v9a1c4f2/output/result.json
    responses:
      "200":
        description: The bytes.
        content:
          application/octet-stream: &bytes
            schema: { type: string, format: binary }
          text/plain: *bytes
          image/png: *bytes
          image/jpeg: *bytes
          image/gif: *bytes
          image/webp: *bytes
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "422": *unusable
/api/evals/comparisons:
  get:
    operationId: compareEvalRuns
    x-transports: [http, local]
    tags: [Evals]
    summary: Compare two runs
    description: |
      Runs of different Eval versions are refused with AB9011. To compare two versions of one run, name that
      run on both sides.
    x-invalid-request: AB8070
    parameters:
      - name: base
        in: query
        required: true
        description: The run to measure against.
        schema: { $ref: "../schemas/eval-evidence.yaml#/$defs/EvalRunId" }
        example: run_mk3v9a1c4f2e
      - name: candidate
        in: query
        required: true
        description: The run to judge.
        schema: { $ref: "../schemas/eval-evidence.yaml#/$defs/EvalRunId" }
        example: run_mk3v9a1c4f2e
      - name: baseVersion
        in: query
        description: Which of the base run's versions. The default is its last, or within one run its first.
        schema: { $ref: "../schemas/eval-source.yaml#/$defs/EvalName" }
        example: none
      - name: candidateVersion
        in: query
        description: Which of the candidate run's versions. The default is its last.
        schema: { $ref: "../schemas/eval-source.yaml#/$defs/EvalName" }
        example: none
    responses:
      "200":
        description: The comparison.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalComparison" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "422": *unusable
