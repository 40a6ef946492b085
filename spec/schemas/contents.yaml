$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  McpExecutable:
    description: How one MCP server is started.
    type: object
    additionalProperties: false
    required: [name, hosts, launch]
    properties:
      name: { type: string }
      hosts:
        type: array
        items: { $ref: "./common.yaml#/$defs/Target" }
      launch:
        type: object
        additionalProperties: false
        required: [entry, args, env]
        properties:
          entry: { $ref: "./common.yaml#/$defs/RelativePath", description: "The stdio server." }
          worker:
            {
              $ref: "./common.yaml#/$defs/RelativePath",
              description: "The module that the server hands each request to.",
            }
          args: { type: array, items: { type: string } }
          env: { type: object, additionalProperties: { type: string } }
  PluginDocument:
    description: A Markdown file that hosts read.
    type: object
    additionalProperties: false
    required: [kind, name, path, source, hosts]
    properties:
      kind: { type: string, enum: [skill] }
      name: { type: string }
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
  McpConfig:
    description: MCP servers that are not made from routes.
    type: object
    additionalProperties: true
