$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  AppBindingId:
    description: The name of one App in one frame, bound to one MCP session.
    type: string
    pattern: "^ab_[0-9a-f]{32}$"
    examples: [ab_0123456789abcdef0123456789abcdef]
  AppDisplayMode:
    description: Where the App is shown. `pip` is picture-in-picture.
    type: string
    enum: [inline, fullscreen, pip]
  AppHostContext:
    description: What the App is told about its surroundings. The server adds `toolInfo`, `userAgent` and `platform`.
    type: object
    additionalProperties: false
    properties:
      theme: { type: string, enum: [light, dark] }
      locale: { type: string, maxLength: 64 }
      timeZone: { type: string, maxLength: 64 }
      displayMode: { $ref: "#/$defs/AppDisplayMode" }
      availableDisplayModes:
        description: The modes that the page can show. An App that asks for another keeps its mode.
        type: array
        maxItems: 3
        items: { $ref: "#/$defs/AppDisplayMode" }
      containerDimensions:
        description: For each axis, the fixed size or the most that the frame grows to, in CSS pixels.
        type: object
        additionalProperties: false
        properties:
          width: { type: number, minimum: 0 }
          maxWidth: { type: number, minimum: 0 }
          height: { type: number, minimum: 0 }
          maxHeight: { type: number, minimum: 0 }
      styles:
        type: object
        additionalProperties: false
        properties:
          variables:
            description: The CSS variables of MCP Apps, such as `--color-background-primary`. Other names are left out.
            type: object
            additionalProperties: { type: string }
  AppLifecycle:
    description: |
      `created` until the App has finished `ui/initialize`, then `initialized`. `closing` while it has
      been asked to tear down. A `closed` binding is gone, and its operations answer 404.
    type: string
    enum: [created, initialized, closing, closed]
  AppCapability:
    description: An action, or a browser permission that lasts as long as the document.
    type: string
    enum:
      - call-tool
      - download-file
      - open-external-link
      - request-display-mode
      - camera
      - microphone
      - geolocation
      - clipboard-write
  AppChallenge:
    description: A question for the user. It is denied at `expiresAt`, 30 seconds after it was asked.
    type: object
    required: [id, expiresAt, request]
    properties:
      id: { type: string }
      expiresAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      request:
        type: object
        required: [capability, scope, summary, details, actionFingerprint]
        properties:
          capability: { $ref: "#/$defs/AppCapability" }
          scope: { type: string, enum: [action, document] }
          summary:
            { type: string, description: "One line, such as `Call the tool add`. It holds the App's text." }
          details:
            description: "`{name, arguments}`, `{url}`, `{files: [name]}` or `{mode}`. Empty for a permission."
            $ref: "./common.yaml#/$defs/JsonObject"
          grant:
            description: What approval for the session would cover, such as `every call of the tool add`. Without it, there is none.
            type: string
          actionFingerprint: { $ref: "./common.yaml#/$defs/Sha256" }
  AppFrame:
    description: |
      How to mount the sandbox proxy: `<iframe src={url} allow={allow} sandbox="allow-scripts allow-same-origin allow-forms">`.
      The page is then a pipe. Each `message` event whose source is that frame and whose origin is `origin`
      goes to `sendAppMessage`, one after the other, `ui/notifications/sandbox-proxy-ready` included. Each
      `message` of the stream is posted to the frame, with `origin` as the target.
    type: object
    required: [url, origin, allow]
    properties:
      url: { type: string }
      origin: { type: string }
      allow: { type: string, description: The permissions that were declared and approved. It may be empty. }
  AppPreview:
    description: One bound App, with what it comes from and what it is allowed.
    type: object
    required:
      [bindingId, sessionId, epochId, serverName, target, resourceUri, policy, permissions, refusedDomains]
    properties:
      bindingId: { $ref: "#/$defs/AppBindingId" }
      sessionId: { type: string }
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      serverName: { type: string }
      target: { $ref: "./common.yaml#/$defs/Target" }
      toolName: { type: string }
      resourceUri: { type: string }
      policy: { type: string, description: The Content Security Policy that the App runs under. }
      permissions:
        description: The browser permissions that the App declares.
        type: array
        items: { $ref: "#/$defs/AppCapability" }
      refusedDomains:
        description: What the App declares in `csp` and does not get, because it is no public https origin.
        type: array
        items: { type: string }
      prefersBorder: { type: boolean }
      frame:
        description: Absent while permissions wait for consent. The stream's `frame` event comes in either case.
        $ref: "#/$defs/AppFrame"
  AppOpenRequest:
    description: |
      With `toolName`, the App is the one that the tool names, and the server calls the tool with `input`
      unless `result` is given. With `resourceUri` alone, the App opens with no call. One of the two is required.
    type: object
    additionalProperties: false
    required: [host]
    properties:
      toolName: { type: string, minLength: 1, maxLength: 512 }
      resourceUri: { type: string, pattern: "^ui://", maxLength: 2048 }
      input: { $ref: "./common.yaml#/$defs/JsonObject" }
      result:
        description: The `CallToolResult` of a call that was made already.
        $ref: "./common.yaml#/$defs/JsonObject"
      onlyIfReadOnly:
        description: |
          For a call that no user asked for. Unless this session's server lists the tool as read-only, it is
          refused with AB8283.
        type: boolean
      host: { $ref: "#/$defs/AppHostContext" }
    if: { properties: { resourceUri: {} }, required: [resourceUri] }
    else: { properties: { toolName: {} }, required: [toolName] }
    examples:
      - { toolName: show, input: {}, host: { theme: dark } }
  AppOpened:
    description: A new binding.
    type: object
    required: [preview, lifecycle]
    properties:
      preview: { $ref: "#/$defs/AppPreview" }
      lifecycle: { $ref: "#/$defs/AppLifecycle" }
  AppMessageRequest:
    description: What the frame has posted to the page.
    type: object
    additionalProperties: false
    required: [message]
    properties:
      message:
        description: One JSON-RPC message from the frame, of at most 256 KiB.
        $ref: "./common.yaml#/$defs/JsonObject"
    examples:
      - { message: { jsonrpc: "2.0", id: 1, method: ping } }
  AppHostContextRequest:
    description: The parts of the host context that have changed.
    type: object
    additionalProperties: false
    required: [host]
    properties:
      host: { $ref: "#/$defs/AppHostContext" }
    examples:
      - { host: { theme: light } }
  AppConsentRequest:
    description: The user's answer to one challenge.
    type: object
    additionalProperties: false
    required: [challengeId, approved]
    properties:
      challengeId: { type: string, maxLength: 64 }
      approved: { type: boolean }
      forSession:
        description: Also approve the challenge's `grant`, if it has one, for this App until its MCP session ends.
        type: boolean
    examples:
      - { challengeId: "1", approved: false }
  AppExchange:
    description: |
      While a client follows the binding's stream, this comes at once and `messages` is empty. Otherwise it
      comes when the request has been answered or waits for consent, with the messages not yet handed out.
    type: object
    required: [accepted, messages, lifecycle]
    properties:
      accepted:
        description: False when it had no effect, as with a message that is not JSON-RPC or a challenge that is over.
        type: boolean
      messages:
        type: array
        items: { $ref: "./common.yaml#/$defs/JsonObject" }
      lifecycle: { $ref: "#/$defs/AppLifecycle" }
  AppChallenges:
    description: The challenges that wait for an answer, oldest first.
    type: object
    required: [challenges]
    properties:
      challenges:
        type: array
        items: { $ref: "#/$defs/AppChallenge" }
  AppOutcome:
    description: How the opening call ended. A protocol error is a result with `isError`.
    oneOf:
      - type: object
        required: [status, result]
        properties:
          status: { type: string, const: result }
          result: { $ref: "./common.yaml#/$defs/JsonObject" }
      - type: object
        required: [status, reason]
        properties:
          status: { type: string, const: cancelled }
          reason: { type: string }
  AppEffect:
    description: What the page must now do for the App. Consent has been given, and the App has its answer.
    oneOf:
      - { $ref: "#/$defs/AppLinkEffect" }
      - { $ref: "#/$defs/AppDownloadEffect" }
      - { $ref: "#/$defs/AppDisplayEffect" }
  AppLinkEffect:
    type: object
    required: [kind, url]
    properties:
      kind: { type: string, const: open-link }
      url: { type: string, description: "An http, https or mailto URL. Open it with `noopener`." }
  AppDownloadEffect:
    type: object
    required: [kind, files]
    properties:
      kind: { type: string, const: download }
      files:
        type: array
        items:
          type: object
          required: [name, mimeType, base64]
          properties:
            name: { type: string }
            mimeType: { type: string }
            base64: { type: string }
  AppDisplayEffect:
    type: object
    required: [kind, mode]
    properties:
      kind: { type: string, const: display-mode }
      mode: { $ref: "#/$defs/AppDisplayMode" }
  AppViolation:
    description: Something that the browser blocked. Each is reported once, and at most 100 for a binding.
    type: object
    required: [directive, blocked, message]
    properties:
      directive: { type: string, examples: [connect-src, sandbox] }
      blocked: { type: string, description: "A URL, or a word such as `eval`." }
      message: { type: string, description: "What was blocked, and what to do about it." }
  AppEvent:
    description: One numbered thing that the page must do or show for an App.
    oneOf:
      - description: Mount the frame. It comes once.
        type: object
        required: [type, sequence, frame]
        properties:
          type: { type: string, const: frame }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          frame: { $ref: "#/$defs/AppFrame" }
      - description: Post this to the frame.
        type: object
        required: [type, sequence, message]
        properties:
          type: { type: string, const: message }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          message: { $ref: "./common.yaml#/$defs/JsonObject" }
      - description: All the challenges that are pending now, oldest first.
        type: object
        required: [type, sequence, challenges, grants]
        properties:
          type: { type: string, const: consent }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          challenges:
            type: array
            items: { $ref: "#/$defs/AppChallenge" }
          grants:
            description: All that is approved for the session.
            type: array
            items: { type: string }
      - description: The opening call has ended. It comes once, whether or not the App has started.
        type: object
        required: [type, sequence, outcome]
        properties:
          type: { type: string, const: outcome }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          outcome: { $ref: "#/$defs/AppOutcome" }
      - type: object
        required: [type, sequence, effect]
        properties:
          type: { type: string, const: effect }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          effect: { $ref: "#/$defs/AppEffect" }
      - type: object
        required: [type, sequence, violation]
        properties:
          type: { type: string, const: violation }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          violation: { $ref: "#/$defs/AppViolation" }
      - description: What has gone wrong in the App so far, at most 20. A late handshake takes its AB8285 away.
        type: object
        required: [type, sequence, diagnostics]
        properties:
          type: { type: string, const: diagnostics }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
      - description: For `/web` alone. The newest build's errors while this App is of the last good one, then none.
        type: object
        required: [type, sequence, errors]
        properties:
          type: { type: string, const: build }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          errors: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
      - description: "`closed` is the last event, and has a `reason`."
        type: object
        required: [type, sequence, lifecycle]
        properties:
          type: { type: string, const: lifecycle }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          lifecycle: { $ref: "#/$defs/AppLifecycle" }
          reason: { $ref: "#/$defs/AppCloseReason" }
  AppCloseReason:
    description: "`rebuilt` is for `/web` alone: a new build was published. `abandoned` means that no page followed it."
    type: string
    enum: [requested, session-closed, rebuilt, abandoned]
  AppStreamMessage:
    description: One message of a binding's stream.
    oneOf:
      - $ref: "#/$defs/AppEvent"
      - $ref: "./common.yaml#/$defs/ReplayGap"
      - description: It follows `closed`, and tells a client not to connect again.
        type: object
        required: [type]
        properties:
          type: { type: string, const: end }
  AppLaunch:
    description: The targets that start a server in the same way.
    type: object
    required: [id, target, targets, remote]
    properties:
      id: { type: string, description: A digest of how the server starts. }
      target:
        description: The one to open a session with. An installed host comes first.
        $ref: "./common.yaml#/$defs/Target"
      targets:
        type: array
        items: { $ref: "./common.yaml#/$defs/Target" }
      remote: { type: boolean, description: Whether the server is reached at a URL. }
  AppLaunches:
    description: The distinct ways in which one epoch starts a server.
    type: object
    required: [epochId, launches]
    properties:
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      launches:
        type: array
        items: { $ref: "#/$defs/AppLaunch" }
  WebAppRequest:
    description: How to open an App on a page of its own.
    type: object
    additionalProperties: false
    required: [host]
    properties:
      target: { type: string, maxLength: 64, description: "The page's `?target=`, as it stands." }
      onlyIfReadOnly:
        description: For an opening that no user asked for. A tool that is not read-only is not called, despite `allow`.
        type: boolean
      approvedEpochId:
        description: The user has approved the call that an `unapproved` opening of this epoch showed.
        $ref: "./common.yaml#/$defs/EpochId"
      host: { $ref: "#/$defs/AppHostContext" }
    examples:
      - { host: { theme: dark } }
  WebAppOpened:
    description: A new binding for a page of its own, and what became of its tool's call.
    type: object
    required: [preview, lifecycle, opening]
    properties:
      preview: { $ref: "#/$defs/AppPreview" }
      lifecycle: { $ref: "#/$defs/AppLifecycle" }
      opening:
        type: object
        required: [call, readOnly]
        properties:
          call:
            description: |
              `started`: the tool is called for this page. `reused`: the page gets the outcome of an earlier
              page's call. `withheld`: an earlier call failed or its result is no longer kept, and it may have
              changed something, so the App is told that the call was cancelled. `unapproved`: the tool may change
              something and the user has not said to call it, so the App is told the same. `none`: no tool names the App.
            type: string
            enum: [started, reused, withheld, unapproved, none]
          readOnly:
            description: Whether opening the page again changes nothing.
            type: boolean
          notice: { type: string, description: "For `withheld` and `unapproved`: what to tell the user." }
          input:
            {
              $ref: "./common.yaml#/$defs/JsonObject",
              description: "For `unapproved`: what the tool would get.",
            }
