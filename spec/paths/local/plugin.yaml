init:
  summary: Start a plugin in a new or empty folder
  body:
    type: object
    additionalProperties: false
    required: [root, template]
    properties:
      root: { type: string, x-takes: path, description: Also gives the plugin's name. }
      template: { type: string, enum: [tool, skill, app] }
  returns: The new plugin.
  result:
    type: object
    required: [root, name, files]
    properties:
      root: { type: string }
      name: { type: string }
      files: { type: array, items: { type: string } }
findPlugin:
  summary: Find the folder of one of a marketplace's plugins
  body:
    type: object
    additionalProperties: false
    required: [root]
    properties:
      root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
      plugin: { $ref: "../../schemas/local.yaml#/$defs/PluginChoice" }
  returns: Its real path.
  result: { type: string }
build:
  summary: Write the installable plugin
  body:
    type: object
    additionalProperties: false
    required: [root]
    properties:
      root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
      plugin: { $ref: "../../schemas/local.yaml#/$defs/PluginChoice" }
      targets: { $ref: "../../schemas/local.yaml#/$defs/TargetChoice" }
      output: { type: string, x-takes: path, description: The default is the config's. }
  returns: A build that failed has no `artifact`, and leaves the last one.
  result:
    type: object
    required: [diagnostics]
    properties:
      diagnostics: { $ref: "../../schemas/diagnostic.yaml#/$defs/Diagnostics" }
      artifact:
        type: object
        required: [root, manifest, manifestDigest]
        properties:
          root: { type: string }
          manifest: { $ref: "../../schemas/manifest.yaml#/$defs/Manifest" }
          manifestDigest: { $ref: "../../schemas/common.yaml#/$defs/Sha256" }
validate:
  summary: Report the problems of a plugin or a marketplace
  body:
    type: object
    additionalProperties: false
    required: [root]
    properties:
      root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
      plugin: { $ref: "../../schemas/local.yaml#/$defs/PluginChoice" }
      targets: { $ref: "../../schemas/local.yaml#/$defs/TargetChoice" }
      artifact: { $ref: "../../schemas/local.yaml#/$defs/ArtifactChoice" }
      run: { type: boolean, description: Also run its hooks and servers. }
      strict: { type: boolean, description: Fail on warnings too. }
      fix: { type: boolean, description: First make the mends that findings carry. }
      accept:
        description: Add one finding to the plugin's acceptances.
        type: object
        additionalProperties: false
        required: [name, reason]
        properties:
          name: { type: string, description: "Its id, or its code if no other has that." }
          reason: { type: string, minLength: 1 }
  returns: Problems in the plugin are not a refusal.
  result: { $ref: "../../schemas/validation.yaml#/$defs/ValidationReport" }
inspect:
  summary: List what a plugin contains, or the plugins of a marketplace
  body: &sourceOrArtifact
    type: object
    additionalProperties: false
    required: [root]
    properties:
      root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
      plugin: { $ref: "../../schemas/local.yaml#/$defs/PluginChoice" }
      targets: { $ref: "../../schemas/local.yaml#/$defs/TargetChoice" }
      artifact: { $ref: "../../schemas/local.yaml#/$defs/ArtifactChoice" }
  returns: It has either `application` or `plugins`.
  result:
    type: object
    required: [isPlain]
    properties:
      isPlain: { type: boolean, description: Whether the folder was read and not compiled. }
      application: { $ref: "../../schemas/application.yaml#/$defs/Application" }
      plugins: { type: array, items: { $ref: "../../schemas/manifest.yaml#/$defs/MarketplacePlugin" } }
check:
  summary: Run every fixture against a build, and probe its MCP servers
  body: *sourceOrArtifact
  returns: When no check could run, one more result says so.
  result:
    type: object
    required: [results]
    properties:
      results: { type: array, items: { $ref: "../../schemas/fixture.yaml#/$defs/CheckResult" } }
