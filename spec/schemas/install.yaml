$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  Distribution:
    description: The files that tell how to install the artifact.
    type: object
    additionalProperties: false
    required: [instructions]
    properties:
      instructions: { $ref: "./common.yaml#/$defs/RelativePath" }
      installer: { $ref: "./common.yaml#/$defs/RelativePath" }
  InstallScope:
    description: Who gets an install. Only Claude Code has scopes other than `user`.
    type: string
    enum: [user, project, local]
  InstallPlace:
    description: One scope, with its project unless it is `user`.
    type: object
    required: [scope]
    properties:
      scope: { $ref: "#/$defs/InstallScope" }
      projectRoot: { type: string }
  BundleIdentity:
    x-validator: true
    description: The names of a plugin, which become folder names and arguments of a host's command.
    type: object
    required: [name, version]
    properties:
      name: { $ref: "./config.yaml#/$defs/PluginName" }
      version: { type: string, pattern: "^[0-9A-Za-z][0-9A-Za-z.+-]*$" }
      marketplace: { $ref: "./config.yaml#/$defs/PluginName" }
  InstallReceipt:
    x-validator: true
    description: What agent-bundle installed of one plugin in one host's home, and so may replace or remove.
    type: object
    required: [receiptVersion, host, plugin, source, digest, files, places]
    properties:
      receiptVersion: { type: integer, const: 1 }
      host: { $ref: "./common.yaml#/$defs/Host" }
      plugin: { $ref: "#/$defs/BundleIdentity" }
      source: { type: string, description: The folder that it was installed from. }
      digest: { $ref: "./common.yaml#/$defs/Sha256" }
      files: { type: array, items: { $ref: "./manifest.yaml#/$defs/ArtifactFile" } }
      places: { type: array, items: { $ref: "#/$defs/InstallPlace" } }
      nextFiles:
        description: The files of a replacement that has not finished.
        type: array
        items: { $ref: "./manifest.yaml#/$defs/ArtifactFile" }
      nextSource: { type: string, description: The folder of a replacement that has not finished. }
      pausedPlugin:
        {
          type: string,
          description: An ordinary install that is turned off until this development install goes.,
        }
      addedMarketplace: { type: boolean, description: "False when the user had added it, so that it stays." }
  InstallObstacle:
    description: Why a host that has a plugin does not run it, or its hooks. `unchecked` is when it would not say.
    type: string
    enum: [disabled, hooks-off, untrusted, unchecked]
  InstallRequest:
    description: Which plugin to install or remove, and where.
    type: object
    additionalProperties: false
    required: [root, host]
    properties:
      root: { $ref: "./local.yaml#/$defs/Root" }
      host: { $ref: "./common.yaml#/$defs/Host" }
      from: { type: string, x-takes: path, description: The default is the project's output folder. }
      scope: { $ref: "#/$defs/InstallScope" }
      replace: { type: boolean, description: Lets an install replace another version or build. }
      force: { type: boolean, description: Go on although that loses a user's edits. }
  InstallResponse:
    description: A result, and the same in sentences.
    type: object
    required: [result, summary]
    properties:
      result: { $ref: "#/$defs/InstallResult" }
      summary: { type: string }
  InstallResult:
    description: What `install` or `uninstall` did.
    type: object
    required: [host, name, outcome]
    properties:
      host: { $ref: "./common.yaml#/$defs/Host" }
      name: { type: string }
      version: { type: string }
      outcome: { type: string, enum: [installed, replaced, unchanged, removed, absent] }
      path: { type: string, description: The folder that the host runs it from. }
      kept:
        {
          type: array,
          items: { type: string },
          description: "Files in that folder that no install made, and that stay.",
        }
      next: { type: string, description: What the user does in the host for it to take effect. }
      obstacle: { $ref: "#/$defs/InstallObstacle" }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  InstallReport:
    description: One plugin in one host.
    type: object
    required: [name, owned, state, places]
    properties:
      name: { type: string }
      version: { type: string, description: The version that the host runs. }
      path: { type: string }
      owned: { type: boolean, description: Whether there is an install receipt for it. }
      state:
        anyOf:
          - { type: string, enum: [installed, modified, missing, dangling] }
          - { $ref: "#/$defs/InstallObstacle" }
      hookTrust: { $ref: "./discovery.yaml#/$defs/HookTrust" }
      places: { type: array, items: { $ref: "#/$defs/InstallPlace" } }
      matchesArtifact:
        { type: boolean, description: Absent unless it is the plugin of the artifact in question. }
  HostReport:
    description: One host on this machine.
    type: object
    required: [host, found, home, installs]
    properties:
      host: { $ref: "./common.yaml#/$defs/Host" }
      found: { type: boolean }
      home: { type: string }
      executable: { type: string }
      version: { type: string }
      installs: { type: array, items: { $ref: "#/$defs/InstallReport" } }
  StateReport:
    description: One folder of durable state, from the file system's metadata alone.
    type: object
    required: [path, files, bytes]
    properties:
      path: { type: string }
      files: { $ref: "./common.yaml#/$defs/Count" }
      bytes: { $ref: "./common.yaml#/$defs/Count" }
      modifiedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
  DoctorReport:
    description: What `doctor` found.
    type: object
    required: [hosts, state, unchecked, diagnostics]
    properties:
      sourceVersion: { type: string }
      artifact:
        type: object
        required: [path, name, version]
        properties:
          path: { type: string }
          name: { type: string }
          version: { type: string }
          systems: { $ref: "./manifest.yaml#/$defs/Systems" }
      needs:
        {
          type: array,
          items: { $ref: "./user-config.yaml#/$defs/Need" },
          description: What the artifact needs.,
        }
      hosts: { type: array, items: { $ref: "#/$defs/HostReport" } }
      state: { type: array, items: { $ref: "#/$defs/StateReport" } }
      unchecked: { type: array, items: { type: string }, description: What it did not look at. }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
