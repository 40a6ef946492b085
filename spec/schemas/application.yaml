$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  LeafKind:
    description: What a leaf is.
    type: string
    enum:
      [server, tool, resource, prompt, app, event, hook, cli, script, skill, command, agent, workflow, rule]
  Leaf:
    description: One thing that the plugin offers.
    type: object
    required: [key, kind, name, hosts, execution, href]
    properties:
      key:
        { type: string, description: "Unique, and the same across builds. For a route it is the route id." }
      kind: { $ref: "#/$defs/LeafKind" }
      name: { type: string }
      hosts:
        description: The targets that get it.
        type: array
        items: { $ref: "./common.yaml#/$defs/Target" }
      hostNames:
        description: For a plain plugin's document, what each host that loads it calls it.
        $ref: "./contents.yaml#/$defs/TextMap"
      execution: { type: string, enum: [invoke, preview, document] }
      href: { type: string, description: Its path in the Workbench. }
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      server: { type: string, description: The MCP server that it belongs to. }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      title: { type: string }
      description: { type: string }
      inputSchema:
        {
          $ref: "./common.yaml#/$defs/JsonObject",
          description: "JSON Schema of the input. A resource's input is its URI template's variables.",
        }
      resultSchema:
        { $ref: "./common.yaml#/$defs/JsonObject", description: "JSON Schema of the structured result." }
      annotations: { $ref: "./manifest.yaml#/$defs/ToolAnnotations" }
      uri: { type: string, description: "A resource's URI or URI template, or an App's URI." }
      appUri: { type: string, description: "For a tool, the `uri` of the App that shows its result." }
      tools:
        description: For an App, the tools that name it.
        type: array
        items: { $ref: "./common.yaml#/$defs/RouteId" }
      event: { type: string, description: "An event's family, or a hook's event in its host's spelling." }
      runtimes:
        description: For a hook that asks for the shared runtime, how each host runs it.
        type: array
        items:
          type: object
          required: [host, runtime]
          properties:
            host: { $ref: "./common.yaml#/$defs/Host" }
            runtime: { $ref: "./event.yaml#/$defs/HookRuntime" }
            server: { type: string, description: The server that answers a shared hook. }
            reason: { type: string, description: Why it is not shared. }
      dropped: { type: array, items: { $ref: "./contents.yaml#/$defs/Drop" } }
      fixtures: { type: array, items: { $ref: "./fixture.yaml#/$defs/FixtureListing" } }
      surfaces:
        description: The surfaces that it can run through. The first is the default.
        type: array
        items: { $ref: "./invocation.yaml#/$defs/Surface" }
    examples:
      - key: "tool:notes/add"
        kind: tool
        name: add
        hosts: [claude, codex, cursor]
        execution: invoke
        href: /routes/mcp/notes/tool/add
        routeId: "tool:notes/add"
        server: notes
        surfaces: [{ kind: mcp }]
  Application:
    description: The compiled plugin. It is `stale` after a failed build, and `unavailable` until one has succeeded.
    type: object
    required: [state, diagnostics, leaves]
    properties:
      state: { type: string, enum: [fresh, stale, unavailable] }
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      message: { type: string, description: Why the state is not `fresh`. }
      uncheckedFixtures:
        $ref: "./common.yaml#/$defs/Count"
        description: The project's fixtures, and one for each hook that has none, while `runCheck` or the gate has yet to run them on this build.
      systems: { $ref: "./manifest.yaml#/$defs/Systems" }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
      leaves:
        type: array
        items: { $ref: "#/$defs/Leaf" }
  ApplicationResponse:
    description: The application list.
    type: object
    required: [application]
    properties:
      application: { $ref: "#/$defs/Application" }
  ManifestResponse:
    description: A manifest and its epoch.
    type: object
    required: [epochId, manifest]
    properties:
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      manifest: { $ref: "./manifest.yaml#/$defs/Manifest" }
