discovery:
  get:
    operationId: discoverHosts
    tags: [Hosts]
    summary: Look at the hosts on this machine
    description: Changes no setting of any host. An answer may be three seconds old.
    responses:
      "200":
        description: Each host, found or not.
        content:
          application/json:
            schema: { $ref: "../schemas/discovery.yaml#/$defs/DiscoveryResponse" }
      "400": { $ref: "../components.yaml#/responses/BadRequest" }
      "403": { $ref: "../components.yaml#/responses/Forbidden" }
      "500": { $ref: "../components.yaml#/responses/Internal" }
handshake:
  post:
    operationId: tryHandshake
    tags: [Hosts]
    summary: Start the MCP servers of a host's epoch, and initialize them
    description: Without a development install in that host, the active epoch is tried. State is disposable.
    x-invalid-request: AB8133
    parameters:
      - name: host
        in: path
        required: true
        description: The host whose way of starting the servers is tried.
        schema: { $ref: "../schemas/common.yaml#/$defs/Host" }
        example: claude
    responses:
      "200":
        description: The result. A failed handshake is a 200 that says so.
        content:
          application/json:
            schema: { $ref: "../schemas/discovery.yaml#/$defs/HandshakeResponse" }
      "400": { $ref: "../components.yaml#/responses/BadRequest" }
      "403": { $ref: "../components.yaml#/responses/Forbidden" }
      "413": { $ref: "../components.yaml#/responses/TooLarge" }
      "415": { $ref: "../components.yaml#/responses/NotJson" }
      "500": { $ref: "../components.yaml#/responses/Internal" }
adoption:
  get:
    operationId: getAdoption
    tags: [Hosts]
    summary: Read which epoch hosts are given, and the state of the contract gate
    responses:
      "200":
        description: A snapshot.
        content:
          application/json:
            schema: { $ref: "../schemas/adoption.yaml#/$defs/AdoptionResponse" }
      "400": { $ref: "../components.yaml#/responses/BadRequest" }
      "403": { $ref: "../components.yaml#/responses/Forbidden" }
      "500": { $ref: "../components.yaml#/responses/Internal" }
