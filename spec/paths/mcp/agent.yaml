awaitBuild:
  summary: Wait for the build of what has been saved
  returns: It has ended.
chooseEpoch:
  summary: Find the epoch that a tool works on
  body: { $ref: "../../schemas/agent-api.yaml#/$defs/AgentBuildInput" }
  returns: The one that is named, or else the build of what has been saved.
  result: { $ref: "../../schemas/common.yaml#/$defs/EpochId" }
listTargetServers:
  summary: List the MCP servers that a target gets
  body: { $ref: "../../schemas/agent-api.yaml#/$defs/AgentTargetInput" }
  returns: The servers. No remote one is contacted.
  result:
    type: object
    required: [epochId, servers]
    properties:
      epochId: { $ref: "../../schemas/common.yaml#/$defs/EpochId" }
      servers: { type: array, items: { $ref: "../../schemas/agent-api.yaml#/$defs/AgentServer" } }
callServerTool:
  summary: Run an MCP tool as a target would start its server
  body: { $ref: "../../schemas/agent-api.yaml#/$defs/AgentToolCall" }
  returns: The run has ended.
  result: { $ref: "../../schemas/agent-api.yaml#/$defs/AgentRun" }
listHooks:
  summary: List the hooks of a build
  body: { $ref: "../../schemas/agent-api.yaml#/$defs/AgentBuildInput" }
  returns: The hooks.
  result:
    type: object
    required: [epochId, hooks]
    properties:
      epochId: { $ref: "../../schemas/common.yaml#/$defs/EpochId" }
      hooks: { type: array, items: { $ref: "../../schemas/agent-api.yaml#/$defs/AgentHook" } }
simulateHook:
  summary: Run a hook on a host's envelope
  body: { $ref: "../../schemas/agent-api.yaml#/$defs/AgentHookCall" }
  returns: The run has ended.
  result: { $ref: "../../schemas/agent-api.yaml#/$defs/AgentRun" }
startScriptedEval:
  summary: Run and grade cases with no real host
  body: { $ref: "../../schemas/agent-api.yaml#/$defs/AgentEvalRequest" }
  returns: The run is admitted.
  result: { $ref: "../../schemas/eval.yaml#/$defs/EvalRun" }
