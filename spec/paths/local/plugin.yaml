/local/init:
  post:
    operationId: init
    x-transports: [local]
    tags: [Commands]
    summary: Start a plugin in a new or empty folder
    x-invalid-request: AB1000
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [root, template]
            properties:
              root: { type: string, x-takes: path, description: Also gives the plugin's name. }
              template: { type: string, enum: [tool, skill] }
    responses:
      "200":
        description: The new plugin.
        content:
          application/json:
            schema:
              type: object
              required: [root, name, files]
              properties:
                root: { type: string }
                name: { type: string }
                files: { type: array, items: { type: string } }
/local/find:
  post:
    operationId: findPlugin
    x-transports: [local]
    tags: [Commands]
    summary: Find the folder of one of a marketplace's plugins
    x-invalid-request: AB1000
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [root]
            properties:
              root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
              plugin: { $ref: "../../schemas/local.yaml#/$defs/PluginChoice" }
    responses:
      "200":
        description: Its real path.
        content:
          application/json:
            schema: { type: string }
/local/build:
  post:
    operationId: build
    x-transports: [local]
    tags: [Commands]
    summary: Write the installable plugin
    x-invalid-request: AB1000
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [root]
            properties:
              root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
              plugin: { $ref: "../../schemas/local.yaml#/$defs/PluginChoice" }
              targets: { $ref: "../../schemas/local.yaml#/$defs/TargetChoice" }
              output: { type: string, x-takes: path, description: The default is the config's. }
    responses:
      "200":
        description: A build that failed has no `artifact`, and leaves the last one.
        content:
          application/json:
            schema:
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
/local/validate:
  post:
    operationId: validate
    x-transports: [local]
    tags: [Commands]
    summary: Report the problems of a plugin or a marketplace
    x-invalid-request: AB1000
    requestBody:
      required: true
      content:
        application/json:
          schema:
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
    responses:
      "200":
        description: Problems in the plugin are not a refusal.
        content:
          application/json:
            schema: { $ref: "../../schemas/validation.yaml#/$defs/ValidationReport" }
/local/inspect:
  post:
    operationId: inspect
    x-transports: [local]
    tags: [Commands]
    summary: List what a plugin contains, or the plugins of a marketplace
    x-invalid-request: AB1000
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [root]
            properties:
              root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
              plugin: { $ref: "../../schemas/local.yaml#/$defs/PluginChoice" }
              targets: { $ref: "../../schemas/local.yaml#/$defs/TargetChoice" }
              artifact: { $ref: "../../schemas/local.yaml#/$defs/ArtifactChoice" }
    responses:
      "200":
        description: It has either `application` or `plugins`.
        content:
          application/json:
            schema:
              type: object
              required: [isPlain]
              properties:
                isPlain: { type: boolean, description: Whether the folder was read and not compiled. }
                application: { $ref: "../../schemas/application.yaml#/$defs/Application" }
                plugins:
                  { type: array, items: { $ref: "../../schemas/manifest.yaml#/$defs/MarketplacePlugin" } }
