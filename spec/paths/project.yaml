spec:
  get:
    operationId: getSpec
    tags: [Project]
    summary: Read this document
    description: Needs no credential and no `Origin`. A foreign `Origin` is still refused.
    security: []
    x-origin: optional
    responses:
      "200":
        description: The bundled OpenAPI document.
        content:
          application/json:
            schema: { type: object, additionalProperties: true }
      "400": { $ref: "../components.yaml#/responses/BadRequest" }
      "403": { $ref: "../components.yaml#/responses/Forbidden" }
      "500": { $ref: "../components.yaml#/responses/Internal" }
admissions:
  post:
    operationId: admitBrowser
    tags: [Project]
    summary: Trade a link's code for a browser key
    description: The code is the one in the link that `dev` prints, or a single-use one from `createHandoff`.
    security: []
    x-invalid-request: AB8026
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/project.yaml#/$defs/AdmissionRequest" }
    responses:
      "200":
        description: The browser is admitted. It keeps the key, and sends it to `getSession`.
        content:
          application/json:
            schema: { $ref: "../schemas/project.yaml#/$defs/Admission" }
        links:
          session: { operationId: getSession, description: Send the key as `x-agent-bundle-browser-key`. }
      "400": { $ref: "../components.yaml#/responses/BadRequest" }
      "403": { $ref: "../components.yaml#/responses/Forbidden" }
      "413": { $ref: "../components.yaml#/responses/TooLarge" }
      "415": { $ref: "../components.yaml#/responses/NotJson" }
      "500": { $ref: "../components.yaml#/responses/Internal" }
handoffs:
  post:
    operationId: createHandoff
    tags: [Project]
    summary: Make a single-use link to the Workbench
    description: "`agent-bundle open` uses this. The code is good once, for five minutes."
    responses:
      "201":
        description: The link and its code.
        content:
          application/json:
            schema: { $ref: "../schemas/project.yaml#/$defs/Handoff" }
        links:
          admit:
            operationId: admitBrowser
            requestBody: { code: "$response.body#/code" }
      "400": { $ref: "../components.yaml#/responses/BadRequest" }
      "403": { $ref: "../components.yaml#/responses/Forbidden" }
      "413": { $ref: "../components.yaml#/responses/TooLarge" }
      "415": { $ref: "../components.yaml#/responses/NotJson" }
      "500": { $ref: "../components.yaml#/responses/Internal" }
session:
  get:
    operationId: getSession
    tags: [Project]
    summary: Start a session
    description: Gives the token of this server process to an admitted browser or a token holder, and sets the session cookie.
    security:
      - browserKey: []
      - sessionToken: []
    responses:
      "200":
        description: The session.
        content:
          application/json:
            schema: { $ref: "../schemas/project.yaml#/$defs/Session" }
        links:
          status: { operationId: getStatus }
      "400": { $ref: "../components.yaml#/responses/BadRequest" }
      "403": { $ref: "../components.yaml#/responses/Forbidden" }
      "500": { $ref: "../components.yaml#/responses/Internal" }
status:
  get:
    operationId: getStatus
    tags: [Project]
    summary: Read the state of the source, the build and the artifact
    responses:
      "200":
        description: A snapshot.
        content:
          application/json:
            schema: { $ref: "../schemas/project.yaml#/$defs/StatusResponse" }
      "400": { $ref: "../components.yaml#/responses/BadRequest" }
      "403": { $ref: "../components.yaml#/responses/Forbidden" }
      "500": { $ref: "../components.yaml#/responses/Internal" }
rebuild:
  post:
    operationId: rebuild
    tags: [Project]
    summary: Build now
    description: Answers when a build that began after this request has ended. A failed build is a 200 whose status says so.
    x-invalid-request: AB8002
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/project.yaml#/$defs/RebuildRequest" }
    responses:
      "200":
        description: The status after the build.
        content:
          application/json:
            schema: { $ref: "../schemas/project.yaml#/$defs/StatusResponse" }
        links:
          application: { operationId: getApplication }
      "400": { $ref: "../components.yaml#/responses/BadRequest" }
      "403": { $ref: "../components.yaml#/responses/Forbidden" }
      "413": { $ref: "../components.yaml#/responses/TooLarge" }
      "415": { $ref: "../components.yaml#/responses/NotJson" }
      "500": { $ref: "../components.yaml#/responses/Internal" }
events:
  get:
    operationId: streamProjectEvents
    tags: [Project]
    summary: Follow project events
    description: Retained events after the cursor, then live ones, without end. Each event's SSE id is its sequence.
    security:
      - sessionToken: []
      - sessionCookie: []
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
      "400": { $ref: "../components.yaml#/responses/BadRequest" }
      "403": { $ref: "../components.yaml#/responses/Forbidden" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "500": { $ref: "../components.yaml#/responses/Internal" }
