$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  PluginName:
    description: Lower-case words and digits joined by hyphens, which every host accepts.
    type: string
    pattern: "^[a-z0-9]+(-[a-z0-9]+)*$"
    x-must-be: lower-case words and digits joined by hyphens, such as "my-plugin"
    maxLength: 64
  Config:
    x-validator: all-errors
    description: The default export of `agent-bundle.config.ts`. The version comes from `package.json`.
    type: object
    additionalProperties: false
    required: [plugin]
    properties:
      plugin:
        type: object
        additionalProperties: false
        required: [name]
        properties:
          name: { $ref: "#/$defs/PluginName" }
          description: { type: string, description: What hosts show in their plugin lists. }
          displayName: { type: string, minLength: 1, description: A name for people. }
          logo: { $ref: "./listing.yaml#/$defs/ListingImage" }
          author: { $ref: "./listing.yaml#/$defs/PluginAuthor" }
          license: { type: string, minLength: 1, description: "An SPDX id, such as `MIT`." }
          homepage: { $ref: "./listing.yaml#/$defs/WebAddress" }
          repository: { $ref: "./listing.yaml#/$defs/WebAddress" }
          keywords: { $ref: "./listing.yaml#/$defs/ListingWords" }
          claude: { $ref: "./listing.yaml#/$defs/ClaudeListing" }
          codex: { $ref: "./listing.yaml#/$defs/CodexListing" }
          cursor: { $ref: "./listing.yaml#/$defs/CursorListing" }
      userConfig: { $ref: "./user-config.yaml#/$defs/UserConfig" }
      targets:
        description: The default is every host.
        type: array
        minItems: 1
        items: { $ref: "./common.yaml#/$defs/Target" }
      skills:
        description: Paths or globs of skill folders. They replace `src/skills/*`.
        type: array
        items: { type: string, minLength: 1 }
      assets:
        description: Paths or globs of files to ship. They replace `assets/`.
        type: array
        items: { type: string, minLength: 1 }
      packages:
        description: Names of npm packages that ship whole, with their dependencies, in place of being bundled.
        type: array
        items: { type: string, minLength: 1 }
      asSkills:
        description: What becomes a skill for a host that would not get it otherwise.
        type: array
        items: { type: string, enum: [commands, agents] }
      allow:
        description: Exceptions to what a build leaves out or refuses.
        type: object
        additionalProperties: false
        properties:
          ignoredFiles:
            description: Paths or globs of files and folders that may ship although git ignores them.
            type: array
            items: { type: string, minLength: 1 }
          credentials:
            description: Files, globs and names of variables whose credentials are public or made up.
            type: array
            items: { type: string, minLength: 1 }
          packages:
            description: Names of npm packages that work without their native addon or data files.
            type: array
            items: { type: string, minLength: 1 }
      hooks: { $ref: "./event.yaml#/$defs/HooksConfig" }
      mcp: { $ref: "./contents.yaml#/$defs/McpConfig" }
      web: { $ref: "./app-source.yaml#/$defs/WebConfig" }
      scripts: { $ref: "./command.yaml#/$defs/ScriptsConfig" }
      dev:
        type: object
        additionalProperties: false
        properties:
          agentApi: { type: boolean, description: "Serve the Agent API at `/mcp`. The default is false." }
          contracts:
            { type: boolean, description: "Give hosts only builds that pass `check`. The default is false." }
          captureEvents:
            {
              type: boolean,
              description: "Keep the events that hosts fire, for Replay. The default is true.",
            }
      evals:
        type: object
        additionalProperties: false
        properties:
          runsDir:
            type: string
            minLength: 1
            description: Where evidence is kept, inside the project. The default is `.agent-bundle/runs`.
      output:
        type: object
        additionalProperties: false
        properties:
          distPath:
            { type: string, minLength: 1, description: Where `build` writes. The default is `artifact`. }
