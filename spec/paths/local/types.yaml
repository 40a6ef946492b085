writeTypes:
  summary: Write the types of a project's tools, for its Apps
  body:
    type: object
    additionalProperties: false
    required: [root]
    properties:
      root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
      plugin: { $ref: "../../schemas/local.yaml#/$defs/PluginChoice" }
  returns: A project that does not build has its errors, and no `path`.
  result:
    type: object
    required: [diagnostics]
    properties:
      diagnostics: { $ref: "../../schemas/diagnostic.yaml#/$defs/Diagnostics" }
      path: { type: string }
