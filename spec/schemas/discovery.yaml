$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  HookTrust:
    description: Whether a host that reviews hooks will run this plugin's. `modified` ones were trusted before an edit.
    type: string
    enum: [trusted, untrusted, modified, unknown]
  HostDiagnosis:
    description: One host on this machine, and what it has of this plugin.
    type: object
    required: [host, found, home, attached, diagnostics]
    properties:
      host: { $ref: "./common.yaml#/$defs/Host" }
      unobserved: { $ref: "./common.yaml#/$defs/Unobserved" }
      found: { type: boolean }
      home: { type: string }
      executable: { type: string }
      version: { type: string }
      attached:
        { type: string, enum: [development, installed, none], description: How the host has this plugin. }
      pluginPath: { type: string }
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      hookTrust: { $ref: "#/$defs/HookTrust" }
      obstacle: { $ref: "./install.yaml#/$defs/InstallObstacle" }
      step: { $ref: "./dev-install.yaml#/$defs/HostStep" }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  DiscoveryResponse:
    description: Every host that agent-bundle installs into.
    type: object
    required: [hosts]
    properties:
      hosts: { type: array, items: { $ref: "#/$defs/HostDiagnosis" } }
  Handshake:
    description: Whether the stdio servers of an epoch answer `initialize`. It is `skipped` when there are none.
    type: object
    required: [state, servers, diagnostics]
    properties:
      state: { type: string, enum: [passed, failed, skipped] }
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      servers: { type: array, items: { type: string }, description: The servers that were tried. }
      diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
  HandshakeResponse:
    description: The result of one handshake.
    type: object
    required: [handshake]
    properties:
      handshake: { $ref: "#/$defs/Handshake" }
