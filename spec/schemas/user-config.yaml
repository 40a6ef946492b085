$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  OptionValue:
    description: What an option is set to.
    type: [string, number, boolean]
  OptionValues:
    description: Values for the plugin's `userConfig`, by key. Give a secret a made-up one.
    type: object
    additionalProperties: { $ref: "#/$defs/OptionValue" }
  OptionConfig:
    description: One thing that the user of a plugin sets.
    type: object
    additionalProperties: false
    required: [type, description]
    properties:
      type: { type: string, enum: [string, number, boolean] }
      title: { type: string, minLength: 1, description: A name for people. The default is its key. }
      description: { type: string, minLength: 1, description: "What it is for, and where to get it." }
      required: { type: boolean, description: Whether reading it fails while it is not set. }
      sensitive: { type: boolean, description: Whether it is a secret. }
      default: { $ref: "#/$defs/OptionValue" }
      options:
        description: The only values that a string may have.
        type: array
        minItems: 1
        items: { type: string, minLength: 1 }
      min: { type: number }
      max: { type: number }
  UserConfig:
    description: The options that a user sets, by the key under which routes and hooks read them.
    type: object
    additionalProperties: { $ref: "#/$defs/OptionConfig" }
  UserOption:
    description: One option of a built plugin.
    type: object
    additionalProperties: false
    required: [key, variable, config]
    properties:
      key: { type: string }
      variable: { type: string, description: The environment variable that sets it in every host. }
      config: { $ref: "#/$defs/OptionConfig" }
  UserOptions:
    description: Options in the order in which the config declares them.
    type: array
    items: { $ref: "#/$defs/UserOption" }
  Need:
    description: Something that a plugin takes from the machine that it runs on.
    type: object
    required: [kind, name, description, required]
    properties:
      kind: { type: string, enum: [option, variable, program] }
      name: { type: string, description: The variable or the program. }
      description: { type: string }
      required: { type: boolean }
      found: { type: boolean, description: Whether it is set or on PATH where `doctor` ran. }
