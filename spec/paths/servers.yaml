/api/mcp/servers/{serverName}/listing:
  get:
    operationId: getServerListing
    x-transports: [http]
    tags: [Servers]
    x-invalid-request: AB5224
    summary: Read what a server without compiled routes has listed
    description: It contacts nothing. A `server.listing` event says when to read it again.
    parameters: &serverName
      - name: serverName
        in: path
        required: true
        description: The MCP server's name in the manifest.
        schema: { type: string, minLength: 1, maxLength: 256 }
        example: outside
    responses:
      "200":
        description: The listing. A server that failed is a 200 that says so.
        body: { $ref: "../schemas/contents.yaml#/$defs/ServerListingResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
  post:
    operationId: listServer
    x-transports: [http]
    tags: [Servers]
    x-invalid-request: AB5224
    summary: Start or contact a server, and list what it offers
    description: Only this, and running one of its routes, contacts a remote server.
    parameters: *serverName
    responses:
      "200":
        description: The listing. A server that failed is a 200 that says so.
        body: { $ref: "../schemas/contents.yaml#/$defs/ServerListingResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
