$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  EventFamily:
    description: An event, in the spelling that all hosts share.
    type: string
    enum:
      - session/start
      - session/end
      - prompt/submit
      - tool/before
      - tool/after
      - tool/failure
      - stop
      - stop/failure
      - agent/start
      - agent/stop
      - agent/idle
      - compact/before
      - compact/after
      - permission/request
      - permission/denied
      - workspace/open
      - file/change
      - config/change
      - task/create
      - task/complete
      - model-switch/before
      - model-switch/after
  ToolSelectors:
    description: "The tools to run for: `shell`, `file.read`, `file.write`, `mcp`, `agent`, or `<host>:<Name>`."
    type: array
    minItems: 1
    items: { type: string }
  EventTargets:
    description: The targets to run on. The default is all that have the event.
    type: array
    minItems: 1
    items: { $ref: "./common.yaml#/$defs/Target" }
  OnError:
    description: What the host does when the hook fails. The default is `deny` for `tool/before`, and else `continue`.
    type: string
    enum: [deny, continue]
  HookRuntime:
    description: "`standalone` is a process for each event, and the default. `shared` is the plugin's running server, where the host can call it."
    type: string
    enum: [standalone, shared]
  EventConfig:
    x-validator: all-errors
    description: What a function of `events` is given.
    type: object
    additionalProperties: false
    properties:
      targets: { $ref: "#/$defs/EventTargets" }
      tools: { $ref: "#/$defs/ToolSelectors" }
      timeoutMs: { type: integer, minimum: 1, maximum: 86400000 }
      onError: { $ref: "#/$defs/OnError" }
      runtime: { $ref: "#/$defs/HookRuntime" }
  EventDecision:
    x-validator: true
    description: A handler's answer, before it is put in a host's words.
    type: object
    additionalProperties: false
    required: [outcome]
    properties:
      outcome: { type: string, enum: [continue, allow, ask, deny] }
      reason: { type: string }
      additionalContext: { type: string, description: Text for the model. }
      updatedInput: { $ref: "./common.yaml#/$defs/JsonObject" }
  EventExecution:
    description: How an event's handler runs.
    type: object
    additionalProperties: false
    required: [runtime, handler]
    properties:
      runtime: { $ref: "#/$defs/HookRuntime", description: "`shared` if it is so in any host." }
      handler: { type: string, enum: [lightweight, gate, rendered] }
      view: { $ref: "./common.yaml#/$defs/RelativePath", description: "The source of a gate's view." }
      entry:
        {
          $ref: "./common.yaml#/$defs/RelativePath",
          description: The wrapper that takes a canonical payload.,
        }
  EventRoute:
    description: A handler of one event family, on every host that has the event.
    type: object
    additionalProperties: false
    required: [id, kind, event, source, hosts, execution]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, const: event-route }
      event: { $ref: "#/$defs/EventFamily" }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      hosts: { type: array, items: { $ref: "./common.yaml#/$defs/Host" } }
      execution: { $ref: "#/$defs/EventExecution" }
      maxElapsedMs: { type: integer, minimum: 1, description: The route's own time limit. }
  HookExecutable:
    description: One command that a host runs for one event.
    type: object
    additionalProperties: false
    required: [id, routeId, kind, event, host, nativeEvent, path, source]
    properties:
      id: { type: string }
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, enum: [event-route, config] }
      event: { $ref: "#/$defs/EventFamily" }
      host: { $ref: "./common.yaml#/$defs/Host" }
      nativeEvent: { type: string, description: "The event in the host's spelling." }
      path: { $ref: "./common.yaml#/$defs/RelativePath" }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      matcher: { type: string }
      timeoutSeconds: { type: number }
      guard: { type: boolean, description: Whether the hook denies when it fails. }
      shared:
        description: Present when the host calls a tool, named as this hook's `id`, in place of the wrapper.
        type: object
        additionalProperties: false
        required: [server, fields]
        properties:
          server: { type: string }
          fields:
            {
              type: array,
              items: { type: string },
              description: The envelope's fields that the call passes on.,
            }
      whyNotShared: { type: string, description: Why a hook that asks for the shared runtime has a wrapper. }
  ConfiguredHook:
    description: The path of a module whose default export answers the event, alone or with settings.
    type: [string, object]
    minLength: 1
    additionalProperties: false
    required: [handler]
    properties:
      handler: { type: string, minLength: 1 }
      tools: { $ref: "#/$defs/ToolSelectors" }
      targets: { $ref: "#/$defs/EventTargets" }
      timeout: { type: integer, minimum: 1, maximum: 86400, description: In seconds. }
      onError: { $ref: "#/$defs/OnError" }
      runtime: { $ref: "#/$defs/HookRuntime" }
  ConfiguredHooks:
    description: One hook or several.
    anyOf:
      - { $ref: "#/$defs/ConfiguredHook" }
      - { type: array, items: { $ref: "#/$defs/ConfiguredHook" } }
  HooksConfig:
    description: Handlers by event.
    type: object
    additionalProperties: false
    properties:
      runtime:
        {
          $ref: "#/$defs/HookRuntime",
          description: "For every hook of the plugin that names none, event routes too.",
        }
      sessionStart: { $ref: "#/$defs/ConfiguredHooks" }
      beforeTool: { $ref: "#/$defs/ConfiguredHooks" }
      afterTool: { $ref: "#/$defs/ConfiguredHooks" }
      stop: { $ref: "#/$defs/ConfiguredHooks" }
      agentStart: { $ref: "#/$defs/ConfiguredHooks" }
      agentStop: { $ref: "#/$defs/ConfiguredHooks" }
  InvocationEvent:
    description: The event that a run was given.
    type: object
    required: [event]
    properties:
      event: { type: string }
      host: { $ref: "./common.yaml#/$defs/Host" }
      canonical: { $ref: "./common.yaml#/$defs/JsonObject" }
      native: { $ref: "./common.yaml#/$defs/JsonObject" }
  HookPart:
    description: One hook's share of a merged verdict. A handler that only its host can run has no `verdict`.
    type: object
    required: [routeId]
    properties:
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      exitCode: { type: integer }
      verdict: { $ref: "./verdict.yaml#/$defs/Verdict" }
  HostAnswer:
    description: What one host is told, and what it would do.
    type: object
    required: [host, verdict, diagnostics]
    properties:
      host: { $ref: "./common.yaml#/$defs/Host" }
      unobserved: { $ref: "./common.yaml#/$defs/Unobserved" }
      native: { description: The JSON that the wrapper printed. }
      verdict: { $ref: "./verdict.yaml#/$defs/Verdict" }
      handler:
        { $ref: "./native-hook.yaml#/$defs/HandlerRun", description: Present for a plain plugin's hook. }
      others:
        description: The plugin's other hooks that fire for this envelope. They were not run, and may change the verdict.
        type: array
        items: { $ref: "./common.yaml#/$defs/RouteId" }
      parts:
        description: Present when the hooks ran together, in the order of their files. `verdict` is then the merged one.
        type: array
        items: { $ref: "#/$defs/HookPart" }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
