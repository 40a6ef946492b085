/local/check:
  post:
    operationId: check
    x-transports: [local]
    tags: [Commands]
    summary: Run every fixture against a build, and probe its MCP servers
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
        description: When no check could run, one more result says so.
        content:
          application/json:
            schema:
              type: object
              required: [results]
              properties:
                results: { type: array, items: { $ref: "../../schemas/fixture.yaml#/$defs/CheckResult" } }
/local/invoke:
  post:
    operationId: invoke
    x-transports: [local]
    tags: [Commands]
    summary: Run one route, on the project's dev server if one is running
    x-invalid-request: AB1000
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [root, routeId]
            properties:
              root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
              plugin: { $ref: "../../schemas/local.yaml#/$defs/PluginChoice" }
              targets: { $ref: "../../schemas/local.yaml#/$defs/TargetChoice" }
              artifact: { $ref: "../../schemas/local.yaml#/$defs/ArtifactChoice" }
              routeId: { type: string }
              workspace: { type: string, x-takes: path, description: The default is the working directory. }
              input: { type: string, description: JSON text. }
              inputFile:
                { type: string, x-takes: path, description: "Holds the JSON text, or is `-` for stdin." }
              fixture: { type: string }
              surface: { type: string, enum: [mcp, cli, event, script, unit-render] }
              host: { $ref: "../../schemas/common.yaml#/$defs/Host" }
              args: { type: array, items: { type: string } }
    responses:
      "200":
        description: Without `invocation`, the source does not build and `diagnostics` says why.
        content:
          application/json:
            schema:
              type: object
              required: [diagnostics]
              properties:
                diagnostics: { $ref: "../../schemas/diagnostic.yaml#/$defs/Diagnostics" }
                invocation: { $ref: "../../schemas/invocation.yaml#/$defs/Invocation" }
                markdown: { type: string, description: The invocation's document as text. }
/local/open:
  post:
    operationId: openPage
    x-transports: [local]
    tags: [Commands]
    summary: Open a link in a browser, and keep it out of any command line
    x-invalid-request: AB1000
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [root, url]
            properties:
              root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
              url: { type: string, x-takes: url }
    responses:
      "204": { description: The browser was started. }
