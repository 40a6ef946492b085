$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  TextMap:
    description: Text by name.
    type: object
    additionalProperties: { type: string }
  McpLaunch:
    description: "A stdio server: either `entry` or `command`. Its text may hold `${PLUGIN_ROOT}`, `${NAME}` and `${NAME:-default}`."
    type: object
    additionalProperties: false
    required: [args, env]
    properties:
      entry: { $ref: "./common.yaml#/$defs/RelativePath", description: "A module for Node to run." }
      command: { type: string, description: Any other program. }
      worker:
        $ref: "./common.yaml#/$defs/RelativePath"
        description: The module that a generated server hands each request to.
      args: { type: array, items: { type: string } }
      env: { $ref: "#/$defs/TextMap" }
      cwd: { type: string, description: "Where it runs, from the plugin's folder." }
      forwarded:
        description: Variables to pass on, for a host that passes on few by itself.
        type: array
        items: { type: string }
      userConfig:
        {
          $ref: "./user-config.yaml#/$defs/UserOptions",
          description: The options whose variables its text names.,
        }
      launcher:
        $ref: "./common.yaml#/$defs/RelativePath"
        description: A module that applies all of this, for a host that cannot.
  McpRemote:
    description: A server that is reached over HTTP. Its text may hold `${NAME}` and `${NAME:-default}`.
    type: object
    additionalProperties: false
    required: [transport, url, headers]
    properties:
      transport: { type: string, enum: [streamable-http, sse, websocket] }
      url: { type: string }
      headers: { $ref: "#/$defs/TextMap" }
      variableHeaders:
        $ref: "#/$defs/TextMap"
        description: Headers that are filled in from the environment, even by a host that expands nothing else.
  McpExecutable:
    description: How one MCP server is reached. It has either `launch` or `remote`. A plain plugin has a name twice where its hosts are told different things.
    type: object
    additionalProperties: false
    required: [name, hosts]
    properties:
      name: { type: string }
      hosts:
        type: array
        items: { $ref: "./common.yaml#/$defs/Target" }
      source: { $ref: "./common.yaml#/$defs/RelativePath", description: "Absent for a generated server." }
      launch: { $ref: "#/$defs/McpLaunch" }
      remote: { $ref: "#/$defs/McpRemote" }
      optionDefaults:
        description: By key, what each `${user_config.*}` that it names is until the user sets it.
        type: object
        additionalProperties: { type: string }
      onlyTools: { type: array, items: { type: string }, description: The only tools that its hosts load. }
      exceptTools: { type: array, items: { type: string }, description: Tools that its hosts do not load. }
      awaited: { type: boolean, const: true, description: Its hosts wait for it before the first request. }
      alwaysLoad:
        { type: boolean, const: true, description: Its hosts put its tools' definitions in every request. }
      portable:
        { type: boolean, const: true, description: Its hosts read it by the rules of the portable format. }
      asWritten:
        description: Its text is a plain plugin's own, so each host's rules for variables and `cwd` apply.
        type: boolean
        const: true
  ListingState:
    description: A remote server is `unasked` until the user asks for it.
    type: string
    enum: [unasked, listing, listed, failed]
  ServerListing:
    description: What a server without compiled routes said that it offers.
    type: object
    required: [server, transport, state, routes, diagnostics]
    properties:
      server: { type: string }
      transport: { type: string, enum: [stdio, streamable-http, sse, websocket] }
      url: { type: string, description: "A remote server's address, with its variables unexpanded." }
      state: { $ref: "#/$defs/ListingState" }
      protocolVersion: { type: string }
      routes:
        description: While the state is `listing` or `failed`, those that it listed last.
        type: array
        items: { $ref: "./manifest.yaml#/$defs/McpRoute" }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  ServerListingResponse:
    description: One server's listing in the active epoch.
    type: object
    required: [listing]
    properties:
      listing: { $ref: "#/$defs/ServerListing" }
  PluginDocument:
    description: A Markdown file that hosts read, or a workflow's script.
    type: object
    additionalProperties: false
    required: [kind, name, path, source, hosts]
    properties:
      kind: { type: string, enum: [skill, command, agent, workflow, rule] }
      name: { type: string }
      hostNames:
        description: By host, what that host calls it, such as `kit:review`. Only a plain plugin's documents have these.
        $ref: "#/$defs/TextMap"
      hostPlaces:
        description: By host, the folder or file that it was found from, where that is not the standard folder.
        $ref: "#/$defs/TextMap"
      description: { type: string }
      path: { $ref: "./common.yaml#/$defs/RelativePath" }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      hosts:
        type: array
        items: { $ref: "./common.yaml#/$defs/Target" }
  Drop:
    description: Something that one target does not get.
    type: object
    additionalProperties: false
    required: [leaf, host, reason]
    properties:
      leaf: { type: string, description: The key of the leaf. }
      host: { $ref: "./common.yaml#/$defs/Target" }
      reason: { type: string }
  McpServerConfig:
    description: One server. Without `entry`, `command` or `url` it is the one that `src/mcp` has by that name.
    type: object
    additionalProperties: false
    properties:
      entry: { type: string, minLength: 1, description: The source file of a handwritten stdio server. }
      command: { type: string, minLength: 1, description: The program of an external stdio server. }
      args: { type: array, items: { type: string } }
      cwd:
        { type: string, minLength: 1, description: "Where `command` runs, from the built plugin's folder." }
      url: { type: string, minLength: 1, description: The address of a remote server. }
      headers: { $ref: "#/$defs/TextMap" }
      transport:
        description: The default is `streamable-http` with `url`, and `stdio` without. `http` means `streamable-http`.
        type: string
        enum: [stdio, streamable-http, http, sse]
      env: { $ref: "#/$defs/TextMap" }
      apps:
        description: Settings for the server's Apps, by name.
        type: object
        additionalProperties: { $ref: "./app-source.yaml#/$defs/AppConfig" }
      targets:
        description: The default is every target of the plugin.
        type: array
        minItems: 1
        items: { $ref: "./common.yaml#/$defs/Target" }
  McpConfig:
    description: Handwritten and external MCP servers, and settings for generated ones.
    type: object
    additionalProperties: false
    properties:
      servers:
        type: object
        additionalProperties: { $ref: "#/$defs/McpServerConfig" }
