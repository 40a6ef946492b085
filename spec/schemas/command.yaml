$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  CliWord:
    description: A command's word or alias, or a flag's name without its dashes.
    type: string
    pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*$"
    maxLength: 64
  CliArgument:
    description: How one key of a command's input is written on the command line.
    type: object
    additionalProperties: false
    required: [key, name, type, multiple, required]
    properties:
      key: { type: string, description: The key in the input. }
      name: { type: string, description: "A flag is `--<name>`, and `--no-<name>` for a false boolean." }
      aliases:
        description: Other names of a flag. One letter takes one dash.
        type: array
        items: { type: string }
      type: { type: string, enum: [string, number, integer, boolean] }
      multiple:
        {
          type: boolean,
          description: "The value is an array: a flag repeats, and a positional takes the rest.",
        }
      required: { type: boolean }
      description: { type: string }
      choices: { type: array, items: { description: A scalar. } }
      default: { description: "The projection's default, or else the schema's." }
  CliRoute:
    description: "A command of the bin: a route of its own, or a tool's projection."
    type: object
    additionalProperties: false
    required: [id, kind, command, source, aliases, positionals, flags, confirm]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, enum: [cli, tool] }
      command: { type: string, description: "The command's path, joined with spaces." }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      projection: { $ref: "./common.yaml#/$defs/RelativePath", description: A tool's `.cli.ts` file. }
      description: { type: string }
      aliases:
        description: Other names for the command's last word.
        type: array
        items: { type: string }
      inputSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      resultSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      positionals: { type: array, items: { $ref: "#/$defs/CliArgument" } }
      flags:
        description: A key that is neither a flag nor a positional can be given with `--input` alone.
        type: array
        items: { $ref: "#/$defs/CliArgument" }
      confirm: { type: boolean, description: It runs only with `--yes`. }
      exitCode: { type: string, const: result }
      maxElapsedMs: { type: integer, minimum: 1, description: The route's own time limit. }
  CommandConfig:
    x-validator: all-errors
    description: What `defineCommand` is given, with its schemas as JSON Schema.
    type: object
    additionalProperties: false
    properties:
      description: { type: string }
      aliases: { type: array, items: { $ref: "#/$defs/CliWord" } }
      positionals: { type: array, items: { type: string } }
      inputSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      inputJsonSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      resultSchema: { $ref: "./common.yaml#/$defs/JsonObject" }
      exitCode: { type: string, const: result }
      render: { $ref: "./definition.yaml#/$defs/RenderOptions" }
  CliFlagConfig:
    description: How a projection spells one key of its tool's input.
    type: object
    additionalProperties: false
    properties:
      name: { $ref: "#/$defs/CliWord" }
      aliases: { type: array, items: { $ref: "#/$defs/CliWord" } }
      description: { type: string }
      default: { description: The value when the command line gives none. }
      required: { type: boolean, const: false }
  CliProjectionConfig:
    x-validator: all-errors
    description: What `defineCliProjection` is given.
    type: object
    additionalProperties: false
    properties:
      command: { type: array, minItems: 1, maxItems: 7, items: { $ref: "#/$defs/CliWord" } }
      aliases: { type: array, items: { $ref: "#/$defs/CliWord" } }
      description: { type: string }
      positionals: { type: array, items: { type: string } }
      exitCode: { type: string, const: result }
      confirm: { type: boolean }
      flags: { type: object, additionalProperties: { $ref: "#/$defs/CliFlagConfig" } }
      input: { type: string, const: json }
      mapInput: { description: A function. }
  ScriptRoute:
    description: A script.
    type: object
    additionalProperties: false
    required: [id, kind, source, hosts, form]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, const: script }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      hosts: { type: array, items: { $ref: "./common.yaml#/$defs/Target" } }
      form: { type: string, enum: [plain, rendered, copied] }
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
      interpreter:
        description: The words that go before a copied script's path, from its `#!` line. Node runs any other.
        type: array
        minItems: 1
        items: { type: string }
  ScriptsConfig:
    description: Scripts by name. Each is a path, or an entry with the targets that get it.
    type: object
    additionalProperties:
      anyOf:
        - { type: string, minLength: 1 }
        - type: object
          additionalProperties: false
          required: [entry]
          properties:
            entry: { type: string, minLength: 1 }
            targets: { type: array, minItems: 1, items: { $ref: "./common.yaml#/$defs/Target" } }
  CliProjection:
    description: What a command or script printed, and how it ended.
    type: object
    required: [exitCode, text]
    properties:
      exitCode: { type: integer }
      text: { type: string, description: Its standard output. }
      json: { description: What `--json` prints. }
