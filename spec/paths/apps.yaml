/api/mcp/servers/{serverName}/launches:
  get:
    operationId: listAppLaunches
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8020
    summary: List the ways in which the published build can start a server
    description: |
      A target that cannot start the server is left out. Open an MCP session with `epochId` and a `target`.
    parameters:
      - name: serverName
        in: path
        required: true
        description: The MCP server's name in the manifest.
        schema: { type: string, minLength: 1, maxLength: 256 }
        example: notes
    responses:
      "200":
        description: The launches, the preferred one first.
        body: { $ref: "../schemas/apps.yaml#/$defs/AppLaunches" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/sessions/{sessionId}/apps:
  post:
    operationId: openApp
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8021
    x-body-limit: 1048576
    summary: Bind an App to an MCP session
    description: |
      It answers once the App has been read, while the tool still runs. Follow `streamApp` next. The App gets
      the tool input, and then one result or one cancellation. The binding ends with its session.
    parameters:
      - name: sessionId
        in: path
        required: true
        description: The id that `openMcpSession` gave.
        schema: { $ref: "../schemas/protocol.yaml#/$defs/McpSessionId" }
    body: { $ref: "../schemas/apps.yaml#/$defs/AppOpenRequest" }
    responses:
      "201":
        description: The binding.
        body: { $ref: "../schemas/apps.yaml#/$defs/AppOpened" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "502": &noApp
        description: The MCP server failed, or what it serves is no App.
        body: { $ref: "../schemas/diagnostic.yaml#/$defs/Refusal" }
      "503": { $ref: "../components.yaml#/responses/Busy" }
/api/mcp/apps/{bindingId}:
  delete:
    operationId: deleteApp
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8020
    summary: End a binding at once
    description: |
      Its requests and its opening call are cancelled. The App is not told.
    parameters:
      - $ref: "../components.yaml#/parameters/BindingId"
    responses:
      "204":
        description: It has ended.
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/apps/{bindingId}/stream:
  get:
    operationId: streamApp
    x-transports: [http]
    x-ends-with: [end]
    tags: [Apps]
    x-invalid-request: AB8020
    summary: Follow all that the page must do and show for an App
    description: |
      A binding ends three minutes after its last follower, message or change of host context.
    parameters:
      - $ref: "../components.yaml#/parameters/BindingId"
      - $ref: "../components.yaml#/parameters/After"
    responses:
      "200":
        description: Events, until the binding has closed.
        content:
          application/x-ndjson:
            schema: { $ref: "../schemas/apps.yaml#/$defs/AppStreamMessage" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/apps/{bindingId}/messages:
  post:
    operationId: sendAppMessage
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8021
    x-body-limit: 1048576
    summary: Relay one message from the frame
    description: |
      An App reaches its own server alone, and of its tools only those that are visible to Apps. A denied
      consent is the error -32001. `notifications/cancelled` ends only a request that this App made.
      A request over 256 KiB is answered with an error; a body over 1 MiB is refused.
    parameters:
      - $ref: "../components.yaml#/parameters/BindingId"
    body: { $ref: "../schemas/apps.yaml#/$defs/AppMessageRequest" }
    responses:
      "200":
        description: What came of it.
        body: { $ref: "../schemas/apps.yaml#/$defs/AppExchange" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/apps/{bindingId}/host-context:
  post:
    operationId: setAppHostContext
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8021
    summary: Change the theme, size or other host context
    description: |
      Keys that are left out keep their values. The App is told what changed.
    parameters:
      - $ref: "../components.yaml#/parameters/BindingId"
    body: { $ref: "../schemas/apps.yaml#/$defs/AppHostContextRequest" }
    responses:
      "200":
        description: What came of it.
        body: { $ref: "../schemas/apps.yaml#/$defs/AppExchange" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/apps/{bindingId}/consent:
  get:
    operationId: listAppChallenges
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8020
    summary: List what waits for consent
    parameters:
      - $ref: "../components.yaml#/parameters/BindingId"
    responses:
      "200":
        description: At most eight, oldest first.
        body: { $ref: "../schemas/apps.yaml#/$defs/AppChallenges" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
  post:
    operationId: decideAppChallenge
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8021
    summary: Approve or deny one challenge
    parameters:
      - $ref: "../components.yaml#/parameters/BindingId"
    body: { $ref: "../schemas/apps.yaml#/$defs/AppConsentRequest" }
    responses:
      "200":
        description: What came of it.
        body: { $ref: "../schemas/apps.yaml#/$defs/AppExchange" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
  delete:
    operationId: revokeAppGrants
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8020
    summary: Take back what was approved for the session
    parameters:
      - $ref: "../components.yaml#/parameters/BindingId"
    responses:
      "200":
        description: The App must ask again, in every page that shows it.
        body: { $ref: "../schemas/apps.yaml#/$defs/AppExchange" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/apps/{bindingId}/cancel:
  post:
    operationId: cancelAppCall
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8020
    summary: Cancel the opening call
    description: |
      The App gets `ui/notifications/tool-cancelled`, unless the call has ended already.
    parameters:
      - $ref: "../components.yaml#/parameters/BindingId"
    responses:
      "200":
        description: What came of it.
        body: { $ref: "../schemas/apps.yaml#/$defs/AppExchange" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/mcp/apps/{bindingId}/close:
  post:
    operationId: closeApp
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8020
    summary: Ask the App to tear down, and end the binding
    description: |
      The App gets `ui/resource-teardown`. The binding ends when it answers, or after two seconds.
    parameters:
      - $ref: "../components.yaml#/parameters/BindingId"
    responses:
      "200":
        description: What came of it.
        body: { $ref: "../schemas/apps.yaml#/$defs/AppExchange" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/web/{serverName}/{appName}:
  post:
    operationId: openWebApp
    x-transports: [http]
    tags: [Apps]
    x-invalid-request: AB8021
    summary: Open an App that `web.apps` or `serve-app` exposes
    description: |
      The page at `/web/<server>/<app>` is the Workbench's document. It is admitted in the same way, calls this,
      and follows `streamApp`. `serve-app` has only this, `admitBrowser`, `getSession` and the operations on a
      binding. A tool that is not read-only needs `approvedEpochId` or the App's `allow`, and then runs once for
      each build, launch, App and input. When launches differ and no target is given, the message of the 409 names each choice as `?target=<target>`.
    parameters:
      - name: serverName
        in: path
        required: true
        description: The MCP server's name in the manifest.
        schema: { type: string, minLength: 1, maxLength: 256 }
        example: notes
      - name: appName
        in: path
        required: true
        description: The App's name within its server.
        schema: { type: string, minLength: 1, maxLength: 256 }
        example: board
    body: { $ref: "../schemas/apps.yaml#/$defs/WebAppRequest" }
    responses:
      "201":
        description: The binding.
        body: { $ref: "../schemas/apps.yaml#/$defs/WebAppOpened" }
        links:
          follow:
            operationId: streamApp
            parameters: { bindingId: "$response.body#/preview/bindingId" }
          send:
            operationId: sendAppMessage
            parameters: { bindingId: "$response.body#/preview/bindingId" }
          context:
            operationId: setAppHostContext
            parameters: { bindingId: "$response.body#/preview/bindingId" }
          challenges:
            operationId: listAppChallenges
            parameters: { bindingId: "$response.body#/preview/bindingId" }
          decide:
            operationId: decideAppChallenge
            parameters: { bindingId: "$response.body#/preview/bindingId" }
          revoke:
            operationId: revokeAppGrants
            parameters: { bindingId: "$response.body#/preview/bindingId" }
          cancel:
            operationId: cancelAppCall
            parameters: { bindingId: "$response.body#/preview/bindingId" }
          close:
            operationId: closeApp
            parameters: { bindingId: "$response.body#/preview/bindingId" }
          delete:
            operationId: deleteApp
            parameters: { bindingId: "$response.body#/preview/bindingId" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "502": *noApp
      "503": { $ref: "../components.yaml#/responses/Busy" }
