$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  AdmissionRequest:
    description: The code from a Workbench link.
    type: object
    additionalProperties: false
    required: [code]
    properties:
      code: { type: string, minLength: 1, maxLength: 256 }
    examples: [{ code: 3q2-7wV0nJ8mXo1b }]
  Admission:
    description: What an admitted browser keeps.
    type: object
    required: [browserKey]
    properties:
      browserKey: { type: string }
  Handoff:
    description: A link that admits one browser.
    type: object
    required: [url, code, expiresAt]
    properties:
      url: { type: string, description: The Workbench's URL with the code in its query. }
      code: { type: string }
      expiresAt: { $ref: "./common.yaml#/$defs/Timestamp" }
  Session:
    description: Who the server is, and the token that opens its operations.
    type: object
    required: [origin, token, instanceId, hosts]
    properties:
      origin: { type: string, description: The server's own origin. }
      token: { type: string }
      instanceId:
        {
          type: string,
          description: "Changes with each start. Cursors and invocation ids belong to one instance.",
        }
      hosts: { type: array, items: { $ref: "./common.yaml#/$defs/HostSummary" } }
      shell:
        description: How to run this agent-bundle on this project from a POSIX shell.
        type: object
        required: [folder, command]
        properties:
          folder: { type: string, description: The project's folder. }
          command: { type: string, description: "What starts the program in that folder, already quoted." }
      devOrigins:
        description: The other origins that may use this server. Absent when there are none.
        type: array
        items: { type: string }
  DevLock:
    x-validator: true
    description: "`.agent-bundle/dev.lock`, which only its owner can read. `url` and `token` appear once the server listens."
    type: object
    required: [pid, createdAt, projectRoot]
    properties:
      version: { type: integer, const: 1 }
      pid: { type: integer, minimum: 1 }
      createdAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      projectRoot: { type: string }
      url: { type: string }
      token: { type: string }
  BrowserKeyFile:
    x-validator: true
    description: "`.agent-bundle/browser-key.json`, which only its owner can read."
    type: object
    required: [version, browserKey]
    properties:
      version: { type: integer, const: 1 }
      browserKey: { type: string, minLength: 32 }
  RebuildRequest:
    description: A request to build now.
    type: object
    additionalProperties: false
    properties:
      paths:
        description: The files that changed, for the record. The build looks at every input whatever this says.
        type: array
        maxItems: 1000
        items: { $ref: "./common.yaml#/$defs/RelativePath" }
    examples: [{}, { paths: [src/mcp/notes/tools/add.tsx] }]
  Epoch:
    description: "One published build: a folder with a manifest, which no later build changes."
    type: object
    required:
      [id, createdAt, projectRevision, configDigest, modelDigest, targetDigests, manifestPath, diagnostics]
    properties:
      id: { $ref: "./common.yaml#/$defs/EpochId" }
      createdAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      projectRevision:
        { $ref: "./common.yaml#/$defs/Sha256", description: "Covers every source file that the build read." }
      configDigest: { $ref: "./common.yaml#/$defs/Sha256", description: "Covers the evaluated config." }
      modelDigest:
        {
          $ref: "./common.yaml#/$defs/Sha256",
          description: "Covers the routes and their schemas, but not their code.",
        }
      targetDigests:
        description: For each target, a digest of the files that its host reads.
        type: object
        additionalProperties: { $ref: "./common.yaml#/$defs/Sha256" }
      manifestPath: { $ref: "./common.yaml#/$defs/RelativePath" }
      userConfig: { $ref: "./user-config.yaml#/$defs/UserOptions" }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  BuildAttempt:
    description: One run of the compiler.
    type: object
    required: [id, outcome, startedAt, diagnostics]
    properties:
      id: { type: string }
      outcome: { type: string, enum: [running, succeeded, failed] }
      startedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      completedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      sourceRevision:
        {
          $ref: "./common.yaml#/$defs/Sha256",
          description: "What the attempt read. Known once it has ended.",
        }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
      result:
        description: The epoch that is active after a success. A build that changed no file keeps the epoch.
        type: object
        required: [epoch]
        properties:
          epoch: { $ref: "#/$defs/Epoch" }
  SourceStatus:
    description: The source as the last build found it.
    type: object
    required: [state, diagnostics]
    properties:
      state: { type: string, enum: [unknown, ready, invalid] }
      revision: { $ref: "./common.yaml#/$defs/Sha256" }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  BuildStatus:
    description: What the compiler is doing.
    type: object
    required: [state]
    properties:
      state: { type: string, enum: [idle, building, failed] }
      activeAttempt: { $ref: "#/$defs/BuildAttempt" }
      lastAttempt: { $ref: "#/$defs/BuildAttempt" }
  ArtifactStatus:
    description: Which epoch runs. It is `stale` when newer source failed to build.
    type: object
    required: [state]
    properties:
      state: { type: string, enum: [missing, active, stale] }
      activeEpoch: { $ref: "#/$defs/Epoch" }
      currentSourceRevision: { $ref: "./common.yaml#/$defs/Sha256" }
  ProjectStatus:
    description: The whole state of the project.
    type: object
    required: [name, source, build, artifact]
    properties:
      name: { type: string, description: "The plugin's name, or its folder's until a build has succeeded." }
      source: { $ref: "#/$defs/SourceStatus" }
      build: { $ref: "#/$defs/BuildStatus" }
      artifact: { $ref: "#/$defs/ArtifactStatus" }
    examples:
      - name: notes
        source: { state: unknown, diagnostics: [] }
        build: { state: idle }
        artifact: { state: missing }
  StatusResponse:
    description: The project's status.
    type: object
    required: [status]
    properties:
      status: { $ref: "#/$defs/ProjectStatus" }
