$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  CliRoute:
    description: "A command of the bin: a route of its own, or a tool's projection."
    type: object
    additionalProperties: false
    required: [id, kind, command, source]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, enum: [cli, tool] }
      command: { type: string, description: "The command's path, joined with spaces." }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      description: { type: string }
      inputSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
  ScriptRoute:
    description: A script.
    type: object
    additionalProperties: false
    required: [id, kind, source, hosts]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, const: script }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      hosts: { type: array, items: { $ref: "./common.yaml#/$defs/Target" } }
  BinExecutable:
    description: The emitted command line.
    type: object
    additionalProperties: false
    required: [name, path]
    properties:
      name: { type: string }
      path: { $ref: "./common.yaml#/$defs/RelativePath" }
  ScriptExecutable:
    description: An emitted script.
    type: object
    additionalProperties: false
    required: [routeId, path]
    properties:
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      path: { $ref: "./common.yaml#/$defs/RelativePath" }
  ScriptsConfig:
    description: Scripts by name.
    type: object
    additionalProperties: true
  CliProjection:
    description: What a command or script printed, and how it ended.
    type: object
    required: [exitCode, text]
    properties:
      exitCode: { type: integer }
      text: { type: string }
      json: { description: What `--json` prints. }
