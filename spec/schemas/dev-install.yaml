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
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
