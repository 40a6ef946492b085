$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  ArtifactFileKind:
    description: How a file was made. A `package` file belongs to an npm package that ships whole.
    type: string
    enum: [bundle, copy, generated, package]
  System:
    description: A kind of machine. A field that is absent may have any value.
    type: object
    additionalProperties: false
    required: [name]
    properties:
      name: { type: string, description: "The other fields as one word, such as `linux-x64-glibc`." }
      os: { type: string, description: "As Node's `process.platform`." }
      cpu: { type: string, description: "As Node's `process.arch`." }
      libc: { type: string, description: "On Linux, `glibc` or `musl`." }
      abi:
        {
          type: string,
          description: "Node's `process.versions.modules`, for an addon that fits one major version of Node.",
        }
  Systems:
    description: The machines that a plugin's whole packages run on. Absent when any machine will do.
    type: array
    minItems: 1
    items: { $ref: "#/$defs/System" }
  ArtifactFile:
    description: One emitted file.
    type: object
    additionalProperties: false
    required: [path, bytes, sha256, kind]
    properties:
      path: { $ref: "./common.yaml#/$defs/RelativePath" }
      bytes: { $ref: "./common.yaml#/$defs/Count" }
      sha256: { $ref: "./common.yaml#/$defs/Sha256" }
      kind: { $ref: "#/$defs/ArtifactFileKind" }
      mode: { type: integer, description: "493 (0755) for an executable file; absent for any other." }
      ignored:
        const: true
        description: In an epoch of a plain plugin, a file that git ignores. A run may need it, and it is never installed.
  HostProjection:
    description: The documents through which one target finds the plugin.
    type: object
    additionalProperties: false
    required: [host, documents]
    properties:
      host: { $ref: "./common.yaml#/$defs/Target" }
      documents:
        type: array
        items: { $ref: "./common.yaml#/$defs/RelativePath" }
      marketplace: { type: string, description: The name of the marketplace that lists it. }
  ToolAnnotations:
    description: MCP's hints about what a tool does.
    type: object
    properties:
      title: { type: string }
      readOnlyHint: { type: boolean }
      destructiveHint: { type: boolean }
      idempotentHint: { type: boolean }
      openWorldHint: { type: boolean }
  ToolExecution:
    description: Whether a call of a tool may run as a task. The default is `forbidden`.
    type: object
    additionalProperties: false
    properties:
      taskSupport: { type: string, enum: [forbidden, optional, required] }
  McpRoute:
    description: A tool, resource or prompt.
    type: object
    additionalProperties: false
    required: [id, kind, name, source]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, enum: [tool, resource, prompt] }
      name: { type: string }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      title: { type: string }
      description: { type: string }
      inputSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      resultSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      annotations: { $ref: "#/$defs/ToolAnnotations" }
      uri: { type: string }
      mimeType: { type: string }
      appUri: { type: string, description: "The App that shows a tool's result: its `_meta.ui.resourceUri`." }
      exitCode: { type: string, const: result }
      execution: { $ref: "#/$defs/ToolExecution" }
      maxElapsedMs: { type: integer, minimum: 1, description: The route's own time limit. }
      meta: { $ref: "./common.yaml#/$defs/JsonObject", description: "A listed tool's `_meta`." }
      dropped:
        description: For a listed tool, the hosts of its server that do not load it.
        type: array
        items: { $ref: "./contents.yaml#/$defs/Drop" }
  ServerRoutes:
    description: One MCP server and its routes.
    type: object
    additionalProperties: false
    required: [name, routes]
    properties:
      name: { type: string }
      routes:
        type: array
        items: { $ref: "#/$defs/McpRoute" }
  Provenance:
    description: The project files that one emitted file derives from.
    type: object
    additionalProperties: false
    required: [path, sourceInputs]
    properties:
      path: { $ref: "./common.yaml#/$defs/RelativePath" }
      sourceInputs:
        type: array
        items: { $ref: "./common.yaml#/$defs/RelativePath" }
  MarketplacePlugin:
    description: One entry of a marketplace. It has either `folder` or `remote`, unless its source names nothing.
    type: object
    additionalProperties: false
    required: [name, hosts]
    properties:
      name: { type: string }
      description: { type: string }
      hosts:
        description: The hosts whose marketplace file lists it.
        type: array
        items: { $ref: "./common.yaml#/$defs/Target" }
      folder: { type: string, description: "Where it is, from the marketplace's folder." }
      remote: { type: string, description: "The repository, URL or package that it comes from." }
      checked: { type: boolean, description: Whether `validate` checked it. }
  Manifest:
    x-validator: true
    description: "`agent-bundle.manifest.json`: every file of an artifact, and all that a tool needs to run it. Keys are sorted."
    type: object
    additionalProperties: false
    required:
      [
        manifestVersion,
        application,
        runtime,
        files,
        projections,
        routes,
        documents,
        executables,
        drops,
        compiler,
      ]
    properties:
      manifestVersion: { type: integer, const: 1 }
      origin: { type: string, const: native, description: Present when the files are a plain plugin's own. }
      linkedFolders:
        description: A plain plugin's installed packages. They are not among `files`; each is a link to the author's folder.
        type: array
        items: { $ref: "./common.yaml#/$defs/RelativePath" }
      application:
        type: object
        additionalProperties: false
        required: [id, name, version]
        properties:
          id: { type: string }
          name: { type: string }
          version: { type: string }
          description: { type: string }
      runtime:
        type: object
        additionalProperties: false
        required: [node]
        properties:
          node: { type: string, description: The range of Node versions that the emitted code runs on. }
          systems: { $ref: "#/$defs/Systems" }
      files:
        description: Every file but the manifest itself, in order of path.
        type: array
        items: { $ref: "#/$defs/ArtifactFile" }
      projections:
        type: array
        items: { $ref: "#/$defs/HostProjection" }
      routes:
        type: object
        additionalProperties: false
        required: [digest, servers, events, cli, scripts, providers, layouts]
        properties:
          digest: { $ref: "./common.yaml#/$defs/Sha256" }
          servers:
            type: array
            items: { $ref: "#/$defs/ServerRoutes" }
          events: { type: array, items: { $ref: "./event.yaml#/$defs/EventRoute" } }
          cli: { type: array, items: { $ref: "./command.yaml#/$defs/CliRoute" } }
          scripts: { type: array, items: { $ref: "./command.yaml#/$defs/ScriptRoute" } }
          providers: { type: array, items: { $ref: "./request.yaml#/$defs/ProviderRoute" } }
          layouts: { type: array, items: { $ref: "./request.yaml#/$defs/LayoutRoute" } }
          state: { $ref: "./request.yaml#/$defs/StateRoute" }
      documents:
        type: array
        items: { $ref: "./contents.yaml#/$defs/PluginDocument" }
      executables:
        type: object
        additionalProperties: false
        required: [mcpServers, hooks, bins, scripts]
        properties:
          mcpServers:
            type: array
            items: { $ref: "./contents.yaml#/$defs/McpExecutable" }
          hooks: { type: array, items: { $ref: "./event.yaml#/$defs/HookExecutable" } }
          nativeHooks: { type: array, items: { $ref: "./native-hook.yaml#/$defs/NativeHook" } }
          bins: { type: array, items: { $ref: "./command.yaml#/$defs/BinExecutable" } }
          scripts: { type: array, items: { $ref: "./command.yaml#/$defs/ScriptExecutable" } }
      userConfig: { $ref: "./user-config.yaml#/$defs/UserOptions" }
      apps: { type: array, items: { $ref: "./app-source.yaml#/$defs/CompiledApp" } }
      web: { $ref: "./app-source.yaml#/$defs/WebExposure" }
      drops: { type: array, items: { $ref: "./contents.yaml#/$defs/Drop" } }
      distribution: { $ref: "./install.yaml#/$defs/Distribution" }
      compiler:
        type: object
        additionalProperties: false
        required: [producer, project, provenance]
        properties:
          producer:
            type: object
            additionalProperties: false
            required: [name, version]
            properties:
              name: { type: string }
              version: { type: string }
          project:
            type: object
            additionalProperties: false
            required: [revision, configDigest]
            properties:
              revision: { $ref: "./common.yaml#/$defs/Sha256" }
              configDigest: { $ref: "./common.yaml#/$defs/Sha256" }
          provenance:
            type: array
            items: { $ref: "#/$defs/Provenance" }
