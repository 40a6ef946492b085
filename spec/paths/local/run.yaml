invoke:
  summary: Run one route, on the project's dev server if one is running
  body:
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
      inputFile: { type: string, x-takes: path, description: "Holds the JSON text, or is `-` for stdin." }
      fixture: { type: string }
      state: { type: string, description: JSON text. }
      answer:
        description: Each is `decline`, `cancel` or JSON text.
        type: array
        items: { type: string }
      surface: { type: string, enum: [mcp, cli, event, script, unit-render] }
      host: { $ref: "../../schemas/common.yaml#/$defs/Host" }
      together: { type: boolean }
      args: { type: array, items: { type: string } }
  returns: Without `invocation`, the source does not build and `diagnostics` says why.
  result:
    type: object
    required: [diagnostics]
    properties:
      diagnostics: { $ref: "../../schemas/diagnostic.yaml#/$defs/Diagnostics" }
      invocation: { $ref: "../../schemas/invocation.yaml#/$defs/Invocation" }
      markdown: { type: string, description: The invocation's document as text. }
openPage:
  summary: Open a link in a browser, and keep it out of any command line
  body:
    type: object
    additionalProperties: false
    required: [root, url]
    properties:
      root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
      url: { type: string, x-takes: url }
  returns: The browser was started.
