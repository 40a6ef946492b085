/local/install:
  post:
    operationId: install
    x-transports: [local]
    tags: [Commands]
    summary: Install the built plugin in a host
    x-invalid-request: AB1000
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../../schemas/install.yaml#/$defs/InstallRequest" }
    responses:
      "200":
        description: What was done.
        content:
          application/json:
            schema: { $ref: "../../schemas/install.yaml#/$defs/InstallResponse" }
/local/uninstall:
  post:
    operationId: uninstall
    x-transports: [local]
    tags: [Commands]
    summary: Remove what `install` put in a host
    x-invalid-request: AB1000
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../../schemas/install.yaml#/$defs/InstallRequest" }
    responses:
      "200":
        description: What was done.
        content:
          application/json:
            schema: { $ref: "../../schemas/install.yaml#/$defs/InstallResponse" }
/local/doctor:
  post:
    operationId: doctor
    x-transports: [local]
    tags: [Commands]
    summary: Report on the hosts, their installs and durable state
    x-invalid-request: AB1000
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [root]
            properties:
              root: { $ref: "../../schemas/local.yaml#/$defs/Root" }
              from: { type: string, x-takes: path, description: The artifact to compare the installs with. }
              hosts: { type: array, items: { $ref: "../../schemas/common.yaml#/$defs/Host" } }
    responses:
      "200":
        description: What was found. Nothing is changed.
        content:
          application/json:
            schema: { $ref: "../../schemas/install.yaml#/$defs/DoctorReport" }
/local/hosts:
  get:
    operationId: describeHosts
    x-transports: [local]
    tags: [Commands]
    summary: Give each host's labels and abilities
    responses:
      "200":
        description: The hosts, in order.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../../schemas/common.yaml#/$defs/HostSummary" } }
