$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  AgentEpoch:
    description: A build from artifacts_list. The default is the active one.
    $ref: "./common.yaml#/$defs/EpochId"
  AgentName:
    description: A name, as the tool that lists such things gives it.
    type: string
    minLength: 1
    maxLength: 512
  AgentNoInput:
    description: No arguments.
    type: object
    additionalProperties: false
    properties: {}
  AgentTargetInput:
    description: One target of one build.
    type: object
    additionalProperties: false
    required: [target]
    properties:
      target: { $ref: "./common.yaml#/$defs/Target" }
      epoch: { $ref: "#/$defs/AgentEpoch" }
  AgentBuildInput:
    type: object
    additionalProperties: false
    properties:
      target: { $ref: "./common.yaml#/$defs/Target" }
      epoch: { $ref: "#/$defs/AgentEpoch" }
  AgentToolCall:
    type: object
    additionalProperties: false
    required: [target, server, tool]
    properties:
      target: { $ref: "./common.yaml#/$defs/Target" }
      server: { $ref: "#/$defs/AgentName", description: A server's `name` from mcp_servers_list. }
      tool: { $ref: "#/$defs/AgentName", description: The `name` of one of its tools. }
      arguments: { $ref: "./common.yaml#/$defs/JsonObject", description: The tool's own input. }
      answers: { $ref: "./answers.yaml#/$defs/ScriptedAnswers" }
      epoch: { $ref: "#/$defs/AgentEpoch" }
  AgentHookCall:
    type: object
    additionalProperties: false
    required: [target, hook, input]
    properties:
      target: { $ref: "./common.yaml#/$defs/Host" }
      hook: { $ref: "#/$defs/AgentName", description: A hook's `id` from hooks_list. }
      input:
        $ref: "./common.yaml#/$defs/JsonObject"
        description: The envelope that the host would write to the hook's stdin.
      epoch: { $ref: "#/$defs/AgentEpoch" }
  AgentEvalRequest:
    type: object
    additionalProperties: false
    properties:
      case_ids:
        $ref: "./eval.yaml#/$defs/EvalSelector"
        description: Each is a case's `id` from evals_list. The default is all.
      samples: { type: integer, minimum: 1, maximum: 100, description: For each case. The default is 1. }
      epoch:
        $ref: "#/$defs/AgentEpoch"
        description: Refuses the run unless the source is still that of this build.
  AgentServer:
    description: An MCP server and what it offers. A remote one has no routes until it has been contacted.
    type: object
    required: [name, routes, diagnostics]
    properties:
      name: { type: string }
      routes: { type: array, items: { $ref: "./manifest.yaml#/$defs/McpRoute" } }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  AgentHook:
    description: An event route or a hook.
    type: object
    required: [id, hosts]
    properties:
      id: { type: string }
      hosts: { type: array, items: { $ref: "./common.yaml#/$defs/Target" } }
      event: { type: string }
      description: { type: string }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      example: { description: An envelope of the target that was asked for. }
  AgentRun:
    description: The part of an invocation that a model needs. `getInvocation` has the rest.
    type: object
    required: [id, routeId, epochId, status, projection, diagnostics]
    properties:
      id: { $ref: "./invocation.yaml#/$defs/InvocationId" }
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      status: { type: string, enum: [succeeded, failed, cancelled] }
      outcome: { $ref: "./invocation.yaml#/$defs/Outcome" }
      workspace: { $ref: "./invocation.yaml#/$defs/Workspace" }
      projection: { $ref: "./invocation.yaml#/$defs/Projection" }
      output: { $ref: "./invocation.yaml#/$defs/ProcessOutput" }
      questions: { type: array, items: { $ref: "./answers.yaml#/$defs/AskedQuestion" } }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  AgentTools:
    x-standalone: true
    description: The input of each tool, in the order of `tools/list`. Each description is what a model reads.
    type: object
    additionalProperties: false
    properties:
      project_status:
        description: Tells whether the plugin is building, how its last build ended, and which build (epoch) is active.
        x-read-only: true
        $ref: "#/$defs/AgentNoInput"
      skills_list:
        description: Lists the skills that a target gets.
        x-read-only: true
        $ref: "#/$defs/AgentTargetInput"
      skill_inspect:
        description: Gives a skill as it was built, and how the target offers it to its model.
        x-read-only: true
        type: object
        additionalProperties: false
        required: [target, skill_id]
        properties:
          target: { $ref: "./common.yaml#/$defs/Target" }
          skill_id: { $ref: "#/$defs/AgentName", description: A skill's `name` from skills_list. }
          epoch: { $ref: "#/$defs/AgentEpoch" }
      artifacts_list:
        description: Lists the builds (epochs) that are kept, newest first.
        x-read-only: true
        $ref: "#/$defs/AgentNoInput"
      artifact_inspect:
        description: Lists the files of a build, each with its size, digest and sources.
        x-read-only: true
        type: object
        additionalProperties: false
        properties:
          epoch: { $ref: "#/$defs/AgentEpoch" }
      mcp_servers_list:
        description: Lists the MCP servers that a target gets, with their tools, resources, prompts and input schemas.
        x-read-only: true
        $ref: "#/$defs/AgentTargetInput"
      mcp_invoke:
        description: Runs one of the plugin's MCP tools, with its real effects. Its answer is in `result.projection.mcp`.
        $ref: "#/$defs/AgentToolCall"
      hooks_list:
        description: Lists the plugin's hooks. With a target, lists that target's, each with an example input for hook_simulate.
        x-read-only: true
        $ref: "#/$defs/AgentBuildInput"
      hook_simulate:
        description: Runs a hook as a host would, with its real effects. What the host would then do is in `simulation.projection.hosts`.
        $ref: "#/$defs/AgentHookCall"
      evals_list:
        description: Lists the eval cases in .workbench/, the newest 20 runs, and what is wrong with either.
        x-read-only: true
        $ref: "#/$defs/AgentNoInput"
      eval_run:
        description: Starts to run and grade eval cases on the present source, with the project's local or command agent. It never starts Claude Code or Codex. Ask eval_get for the result.
        $ref: "#/$defs/AgentEvalRequest"
      eval_get:
        description: Gives an eval run's status and scorecard, and the first 50 samples that did not pass, each with its reason.
        x-read-only: true
        type: object
        additionalProperties: false
        required: [run_id]
        properties:
          run_id: { $ref: "./eval-evidence.yaml#/$defs/EvalRunId" }
      diagnostics_list:
        description: Waits for a build that is running, then lists the plugin's errors and warnings, each with its place and its fix.
        x-read-only: true
        $ref: "#/$defs/AgentNoInput"
