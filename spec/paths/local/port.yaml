port:
  summary: Add another host's files to a plain plugin
  body:
    type: object
    additionalProperties: false
    required: [root, to]
    properties:
      root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
      plugin: { $ref: "../../schemas/local.yaml#/$defs/PluginChoice" }
      to: { $ref: "../../schemas/common.yaml#/$defs/Host" }
      from:
        $ref: "../../schemas/common.yaml#/$defs/Host"
        description: The default is the first other host that the plugin is written for.
      allowLostGuards: { type: boolean, description: Makes AB5603 a warning. }
      confirmed:
        type: string
        description: The `digest` of an earlier answer. Without it, nothing is written.
  returns: What it adds, and what is lost.
  result: { $ref: "../../schemas/port.yaml#/$defs/Port" }
