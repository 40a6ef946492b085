install:
  summary: Install the built plugin in a host
  body: { $ref: "../../schemas/install.yaml#/$defs/InstallRequest" }
  returns: What was done.
  result: { $ref: "../../schemas/install.yaml#/$defs/InstallResponse" }
uninstall:
  summary: Remove what `install` put in a host
  body: { $ref: "../../schemas/install.yaml#/$defs/InstallRequest" }
  returns: What was done.
  result: { $ref: "../../schemas/install.yaml#/$defs/InstallResponse" }
doctor:
  summary: Report on the hosts, their installs and durable state
  body:
    type: object
    additionalProperties: false
    required: [root]
    properties:
      root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
      from: { type: string, x-takes: path, description: The artifact to compare the installs with. }
      hosts: { type: array, items: { $ref: "../../schemas/common.yaml#/$defs/Host" } }
  returns: What was found. Nothing is changed.
  result: { $ref: "../../schemas/install.yaml#/$defs/DoctorReport" }
describeHosts:
  summary: Give each host's labels and abilities
  returns: The hosts, in order.
  result: { type: array, items: { $ref: "../../schemas/common.yaml#/$defs/HostSummary" } }
