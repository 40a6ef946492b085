$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  AppOrigins:
    description: Origins such as `https://cdn.example.com` or `https://*.example.com`.
    type: array
    items:
      type: string
      pattern: "^(https?|wss?)://(\\*\\.)?[A-Za-z0-9.-]+(:[0-9]{1,5})?$"
      x-must-be: an origin without a path, such as "https://cdn.example.com"
  AppCsp:
    description: The origins that an App may reach. Hosts block every other.
    type: object
    additionalProperties: false
    properties:
      connectDomains: { $ref: "#/$defs/AppOrigins", description: "For `fetch` and WebSockets." }
      resourceDomains:
        { $ref: "#/$defs/AppOrigins", description: "For scripts, styles, images, fonts and media." }
      frameDomains: { $ref: "#/$defs/AppOrigins", description: For nested frames. }
      baseUriDomains: { $ref: "#/$defs/AppOrigins", description: For the document's base URL. }
  AppPermissions:
    description: "The browser permissions that an App asks for, each as `{}`."
    type: object
    additionalProperties: false
    properties:
      camera: { type: object, additionalProperties: false }
      microphone: { type: object, additionalProperties: false }
      geolocation: { type: object, additionalProperties: false }
      clipboardWrite: { type: object, additionalProperties: false }
  AppConfig:
    description: One App. Without `entry` it is the one that `src/mcp/<server>/apps` has by that name.
    type: object
    additionalProperties: false
    properties:
      entry: { type: string, minLength: 1, description: The source file that runs in the browser. }
      resourceUri:
        description: The default is `ui://<server>/<name>`.
        type: string
        pattern: "^ui://[^\\s{}]+$"
        x-must-be: a URI that starts with ui://, such as "ui://notes/board"
      template: { type: string, minLength: 1, description: An HTML file to put the script and styles in. }
      csp: { $ref: "#/$defs/AppCsp" }
      permissions: { $ref: "#/$defs/AppPermissions" }
  CompiledApp:
    description: An App that was compiled to one HTML file.
    type: object
    additionalProperties: false
    required: [id, server, name, resourceUri, path, source]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      server: { type: string }
      name: { type: string }
      resourceUri: { type: string }
      path: { $ref: "./common.yaml#/$defs/RelativePath" }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
      csp: { $ref: "#/$defs/AppCsp" }
      permissions: { $ref: "#/$defs/AppPermissions" }
  WebAllowance:
    description: The actions that need no consent.
    type: array
    items: { type: string, enum: [call-tool, download-file, open-external-link, request-display-mode] }
  WebOpening:
    description: Whether `dev` opens the Apps in a browser. The default is `never`.
    type: string
    enum: [browser, never]
  WebConfig:
    description: The Apps that `dev` serves at `/web/<server>/<app>`.
    type: object
    additionalProperties: false
    required: [apps]
    properties:
      open: { $ref: "#/$defs/WebOpening" }
      apps:
        type: array
        items:
          description: "`<server>/<app>`, alone or with settings."
          type: [string, object]
          additionalProperties: false
          required: [app]
          properties:
            app: { type: string }
            tool:
              {
                type: string,
                description: The tool that opens it. The default is the only one that names it.,
              }
            input: { $ref: "./common.yaml#/$defs/JsonObject" }
            allow: { $ref: "#/$defs/WebAllowance" }
  WebApp:
    description: One App at `/web/<server>/<name>`.
    type: object
    additionalProperties: false
    required: [server, name, resourceUri, input, allow]
    properties:
      server: { type: string }
      name: { type: string }
      resourceUri: { type: string }
      tool:
        description: Absent when no tool names the App, or when only its handwritten server knows which does.
        type: string
      input: { $ref: "./common.yaml#/$defs/JsonObject" }
      allow: { $ref: "#/$defs/WebAllowance" }
  WebExposure:
    description: The config's `web`, with its defaults filled in.
    type: object
    additionalProperties: false
    required: [apps, open]
    properties:
      open: { $ref: "#/$defs/WebOpening" }
      apps: { type: array, items: { $ref: "#/$defs/WebApp" } }
