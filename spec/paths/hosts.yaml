/api/discovery:
  get:
    operationId: discoverHosts
    x-transports: [http]
    tags: [Hosts]
    summary: Look at the hosts on this machine
    description: Changes no setting of any host. An answer may be three seconds old.
    responses:
      "200":
        description: Each host, found or not.
        content:
          application/json:
            schema: { $ref: "../schemas/discovery.yaml#/$defs/DiscoveryResponse" }
/api/discovery/{host}/handshake:
  post:
    operationId: tryHandshake
    x-transports: [http]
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
/api/project/adoption:
  get:
    operationId: getAdoption
    x-transports: [http]
    tags: [Hosts]
    summary: Read which epoch hosts are given, and the state of the contract gate
    responses:
      "200":
        description: A snapshot.
        content:
          application/json:
            schema: { $ref: "../schemas/adoption.yaml#/$defs/AdoptionResponse" }
