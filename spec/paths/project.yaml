/api/openapi.json:
  get:
    operationId: getSpec
    x-transports: [http]
    tags: [Project]
    summary: Read this document
    description: Needs no credential and no `Origin`. A foreign `Origin` is still refused.
    security: []
    responses:
      "200":
        description: The bundled OpenAPI document.
        body: { type: object, additionalProperties: true }
/api/project/admissions:
  post:
    operationId: admitBrowser
    x-transports: [http]
    tags: [Project]
    summary: Trade a link's code for a browser key
    description: The code is the one in the link that `dev` prints, or a single-use one from `createHandoff`.
    security:
      - origin: []
    x-invalid-request: AB8026
    body: { $ref: "../schemas/project.yaml#/$defs/AdmissionRequest" }
    responses:
      "200":
        description: The browser is admitted. It keeps the key, and sends it to `getSession`.
        body: { $ref: "../schemas/project.yaml#/$defs/Admission" }
        links:
          session: { operationId: getSession, description: Send the key as `x-agent-bundle-browser-key`. }
/api/project/handoffs:
  post:
    operationId: createHandoff
    x-transports: [http]
    tags: [Project]
    summary: Make a single-use link to the Workbench
    description: "`agent-bundle open` uses this. The code is good once, for five minutes."
    responses:
      "201":
        description: The link and its code.
        body: { $ref: "../schemas/project.yaml#/$defs/Handoff" }
        links:
          admit:
            operationId: admitBrowser
            requestBody: { code: "$response.body#/code" }
/api/project/session:
  get:
    operationId: getSession
    x-transports: [http]
    tags: [Project]
    summary: Start a session
    description: Gives the token of this server process to an admitted browser or a token holder, and sets the session cookie.
    security:
      - { browserKey: [], origin: [] }
      - { sessionToken: [], origin: [] }
    responses:
      "200":
        description: The session.
        body: { $ref: "../schemas/project.yaml#/$defs/Session" }
        links:
          status: { operationId: getStatus }
/api/project/status:
  get:
    operationId: getStatus
    x-transports: [http, mcp]
    tags: [Project]
    summary: Read the state of the source, the build and the artifact
    responses:
      "200":
        description: A snapshot.
        body: { $ref: "../schemas/project.yaml#/$defs/StatusResponse" }
/api/project/rebuild:
  post:
    operationId: rebuild
    x-transports: [http]
    tags: [Project]
    summary: Build now
    description: Answers when a build that began after this request has ended. A failed build is a 200 whose status says so.
    x-invalid-request: AB8002
    body: { $ref: "../schemas/project.yaml#/$defs/RebuildRequest" }
    responses:
      "200":
        description: The status after the build.
        body: { $ref: "../schemas/project.yaml#/$defs/StatusResponse" }
        links:
          application: { operationId: getApplication }
/api/project/events:
  get:
    operationId: streamProjectEvents
    x-transports: [http]
    tags: [Project]
    summary: Follow project events
    description: Retained events after the cursor, then live ones, without end. Each event's SSE id is its sequence.
    security:
      - { sessionToken: [], origin: [] }
      - { sessionCookie: [], origin: [] }
    x-invalid-request: AB8006
    parameters:
      - { $ref: "../components.yaml#/parameters/After" }
      - { $ref: "../components.yaml#/parameters/LastEventId" }
    responses:
      "200":
        description: Events, with a gap where some were lost.
        content:
          text/event-stream:
            schema: { $ref: "../schemas/project-event.yaml#/$defs/ProjectEventMessage" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
