$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  RenderOptions:
    description: Limits that a route sets for itself.
    type: object
    additionalProperties: false
    properties:
      maxElapsedMs: { type: integer, minimum: 1, maximum: 86400000 }
  Completers:
    description: For each argument, its suggestions or a function that gives them.
    type: object
    additionalProperties: true
  ToolConfig:
    x-validator: all-errors
    description: What `defineTool` is given, with its schemas as JSON Schema.
    type: object
    additionalProperties: false
    properties:
      title: { type: string }
      description: { type: string }
      annotations: { $ref: "./manifest.yaml#/$defs/ToolAnnotations" }
      inputSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      inputJsonSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      resultSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      app: { type: string, minLength: 1, description: The name of an App of the same server. }
      visibility: { type: string, const: app, description: Only the server's Apps may call it. }
      exitCode: { type: string, const: result }
      execution: { $ref: "./manifest.yaml#/$defs/ToolExecution" }
      render: { $ref: "#/$defs/RenderOptions" }
  ResourceConfig:
    x-validator: all-errors
    description: What `defineResource` is given.
    type: object
    additionalProperties: false
    required: [uri]
    properties:
      uri: { type: string }
      mimeType: { type: string }
      complete: { $ref: "#/$defs/Completers" }
      title: { type: string }
      description: { type: string }
      render: { $ref: "#/$defs/RenderOptions" }
  PromptConfig:
    x-validator: all-errors
    description: What `definePrompt` is given, with its schema as JSON Schema.
    type: object
    additionalProperties: false
    properties:
      title: { type: string }
      description: { type: string }
      inputSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      render: { $ref: "#/$defs/RenderOptions" }
      complete: { $ref: "#/$defs/Completers" }
