$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  DevInstall:
    x-standalone: true
    description: The development install in one host.
    type: object
    required: [host, state, destination, diagnostics]
    properties:
      host: { $ref: "./common.yaml#/$defs/Host" }
      state: { type: string, enum: [pending, synced, failed] }
      destination: { type: string, description: The folder that the host reads. }
      pluginId: { type: string, description: What the host calls the install. }
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      action:
        { type: string, description: What the user must do in a running host for the last edit to apply. }
      obstacle:
        $ref: "./diagnostic.yaml#/$defs/Diagnostic"
        description: Why the host did not run the install, or its hooks, at the time of the sync.
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  HostStep:
    description: What the user must do in a host session that opened before the installed files last changed.
    type: object
    additionalProperties: false
    required: [action, changedAt]
    properties:
      action: { type: string }
      changedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
  DevInstallMarker:
    x-standalone: true
    description: "`.agent-bundle-dev.json`, in a development install."
    type: object
    required: [schemaVersion, projectRoot, host]
    properties:
      schemaVersion: { type: integer, const: 1 }
      projectRoot: { type: string }
      host: { $ref: "./common.yaml#/$defs/Host" }
      epochId:
        $ref: "./common.yaml#/$defs/EpochId"
        description: Absent for Codex, which asks for trust again when any installed file changes.
  DevInstallRecord:
    x-standalone: true
    x-validator: true
    description: "`.agent-bundle/dev/<host>.json`: what the launchers run, and which files a sync may remove."
    type: object
    required: [version, pid, published]
    properties:
      version: { type: integer, const: 1 }
      pid: { type: integer, minimum: 1, description: The development server's process. }
      epochRoot: { type: string, description: The folder of the epoch that the host was given. }
      published:
        type: array
        items: { $ref: "./common.yaml#/$defs/RelativePath" }
