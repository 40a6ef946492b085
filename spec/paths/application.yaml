/api/application:
  get:
    operationId: getApplication
    x-transports: [http, mcp]
    tags: [Application]
    summary: List what the plugin contains
    description: Read from the last good build. After a failed build the state is `stale`, not empty.
    responses:
      "200":
        description: The leaves, flat.
        body: { $ref: "../schemas/application.yaml#/$defs/ApplicationResponse" }
        links:
          invoke:
            operationId: createInvocation
            description: Send the `routeId` of a leaf that has one. A server or a document has none.
/api/routes/manifest:
  get:
    operationId: getManifest
    x-transports: [http]
    tags: [Application]
    summary: Read the manifest of the active epoch
    responses:
      "200":
        description: The manifest, and the epoch that it was read from.
        body: { $ref: "../schemas/application.yaml#/$defs/ManifestResponse" }
        links:
          invoke:
            operationId: createInvocation
            requestBody: { routeId: "$response.body#/manifest/routes/servers/0/routes/0/id" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
