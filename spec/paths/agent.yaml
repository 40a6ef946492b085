/agent/awaitBuild:
  post:
    operationId: awaitBuild
    x-transports: [mcp]
    tags: [Agent]
    summary: Wait for the build of what has been saved
    responses:
      "204": { description: It has ended. }
/agent/chooseEpoch:
  post:
    operationId: chooseEpoch
    x-transports: [mcp]
    tags: [Agent]
    summary: Find the epoch that a tool works on
    x-invalid-request: AB8292
    requestBody:
      content:
        application/json:
          schema: { $ref: "../schemas/agent-api.yaml#/$defs/AgentBuildInput" }
    responses:
      "200":
        description: The one that is named, or else the build of what has been saved.
        content:
          application/json:
            schema: { $ref: "../schemas/common.yaml#/$defs/EpochId" }
/agent/listTargetServers:
  post:
    operationId: listTargetServers
    x-transports: [mcp]
    tags: [Agent]
    summary: List the MCP servers that a target gets
    x-invalid-request: AB8292
    requestBody:
      content:
        application/json:
          schema: { $ref: "../schemas/agent-api.yaml#/$defs/AgentTargetInput" }
    responses:
      "200":
        description: The servers. No remote one is contacted.
        content:
          application/json:
            schema:
              type: object
              required: [epochId, servers]
              properties:
                epochId: { $ref: "../schemas/common.yaml#/$defs/EpochId" }
                servers: { type: array, items: { $ref: "../schemas/agent-api.yaml#/$defs/AgentServer" } }
/agent/callServerTool:
  post:
    operationId: callServerTool
    x-transports: [mcp]
    tags: [Agent]
    summary: Run an MCP tool as a target would start its server
    x-invalid-request: AB8292
    requestBody:
      content:
        application/json:
          schema: { $ref: "../schemas/agent-api.yaml#/$defs/AgentToolCall" }
    responses:
      "200":
        description: The run has ended.
        content:
          application/json:
            schema: { $ref: "../schemas/agent-api.yaml#/$defs/AgentRun" }
/agent/listHooks:
  post:
    operationId: listHooks
    x-transports: [mcp]
    tags: [Agent]
    summary: List the hooks of a build
    x-invalid-request: AB8292
    requestBody:
      content:
        application/json:
          schema: { $ref: "../schemas/agent-api.yaml#/$defs/AgentBuildInput" }
    responses:
      "200":
        description: The hooks.
        content:
          application/json:
            schema:
              type: object
              required: [epochId, hooks]
              properties:
                epochId: { $ref: "../schemas/common.yaml#/$defs/EpochId" }
                hooks: { type: array, items: { $ref: "../schemas/agent-api.yaml#/$defs/AgentHook" } }
/agent/simulateHook:
  post:
    operationId: simulateHook
    x-transports: [mcp]
    tags: [Agent]
    summary: Run a hook on a host's envelope
    x-invalid-request: AB8292
    requestBody:
      content:
        application/json:
          schema: { $ref: "../schemas/agent-api.yaml#/$defs/AgentHookCall" }
    responses:
      "200":
        description: The run has ended.
        content:
          application/json:
            schema: { $ref: "../schemas/agent-api.yaml#/$defs/AgentRun" }
/agent/startScriptedEval:
  post:
    operationId: startScriptedEval
    x-transports: [mcp]
    tags: [Agent]
    summary: Run and grade cases with no real host
    x-invalid-request: AB8292
    requestBody:
      content:
        application/json:
          schema: { $ref: "../schemas/agent-api.yaml#/$defs/AgentEvalRequest" }
    responses:
      "202":
        description: The run is admitted.
        content:
          application/json:
            schema: { $ref: "../schemas/eval.yaml#/$defs/EvalRun" }
