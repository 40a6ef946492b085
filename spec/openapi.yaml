openapi: 3.1.0
info:
  title: agent-bundle development server
  version: "1"
  license: { name: MIT, identifier: MIT }
  description: |
    The API behind the Workbench, the CLI and `agent-bundle/client`. It is served on loopback only.

    Every request names the server in `Host`, and carries the server's URL in `Origin` unless the
    operation says otherwise. A tool reads `url` and `token` from the owner-only
    `.agent-bundle/dev.lock`, and sends them as `Origin` and `x-agent-bundle-session`.

    A client that may repeat a request by itself, as a browser does when a connection breaks, sends a
    unique `x-agent-bundle-request` with each one that changes something. The copy is refused with AB8033.

    Request bodies are strict JSON with no undeclared fields. Responses may gain fields and codes in
    later releases, so a client should pass over what it does not know. The schema of a streaming
    response describes one message: one SSE `data` field, or one NDJSON line. A quiet stream sends a
    comment or an empty line every 15 seconds.
servers:
  - url: http://127.0.0.1:{port}
    variables:
      port: { default: "3100", description: The port that `agent-bundle dev` prints. }
security:
  - sessionToken: []
tags:
  - { name: Project, description: "Admission, the session, build status and project events." }
  - { name: Application, description: What the published build contains. }
  - { name: Invocations, description: Running one route of the published build. }
  - { name: Trace, description: "The correlated, payload-free timeline of this server process." }
  - { name: Logs, description: Raw records from the framework's producers. }
  - { name: Artifacts, description: "Retained epochs, their files and their differences." }
  - { name: Documents, description: "Skills and other documents of a build, and the source of a leaf." }
  - { name: Sessions, description: "Terminals that run a host on the development install." }
  - { name: Receipts, description: "What hooks report from a real host, and the events kept for replay." }
  - { name: Hosts, description: "The hosts on this machine, and the build that they are given." }
  - { name: Servers, description: "MCP servers whose routes are known only once they run." }
  - { name: Protocol, description: "Sessions with one MCP server of one epoch, frame by frame." }
  - { name: Validation, description: "Checks that run the plugin." }
  - { name: Evals, description: "Running and grading cases, and the evidence that they leave." }
  - { name: Apps, description: "Hosting an MCP App in a sandbox, for a page or a program." }
paths:
  /api/openapi.json: { $ref: "./paths/project.yaml#/spec" }
  /api/project/admissions: { $ref: "./paths/project.yaml#/admissions" }
  /api/project/handoffs: { $ref: "./paths/project.yaml#/handoffs" }
  /api/project/session: { $ref: "./paths/project.yaml#/session" }
  /api/project/status: { $ref: "./paths/project.yaml#/status" }
  /api/project/rebuild: { $ref: "./paths/project.yaml#/rebuild" }
  /api/project/events: { $ref: "./paths/project.yaml#/events" }
  /api/application: { $ref: "./paths/application.yaml#/application" }
  /api/routes/manifest: { $ref: "./paths/application.yaml#/manifest" }
  /api/routes/invocations: { $ref: "./paths/invocations.yaml#/invocations" }
  /api/routes/invocations/{invocationId}: { $ref: "./paths/invocations.yaml#/invocation" }
  /api/routes/invocations/{invocationId}/stream: { $ref: "./paths/invocations.yaml#/stream" }
  /api/routes/invocations/{invocationId}/cancel: { $ref: "./paths/invocations.yaml#/cancel" }
  /api/fixtures: { $ref: "./paths/fixtures.yaml#/fixtures" }
  /api/trace: { $ref: "./paths/trace.yaml#/replay" }
  /api/trace/stream: { $ref: "./paths/trace.yaml#/stream" }
  /api/logs/replay: { $ref: "./paths/logs.yaml#/replay" }
  /api/logs/stream: { $ref: "./paths/logs.yaml#/stream" }
  /api/artifacts/epochs: { $ref: "./paths/artifacts.yaml#/epochs" }
  /api/artifacts/epochs/{epochId}: { $ref: "./paths/artifacts.yaml#/epoch" }
  /api/artifacts/epochs/{epochId}/file: { $ref: "./paths/artifacts.yaml#/file" }
  /api/artifacts/diff: { $ref: "./paths/artifacts.yaml#/diff" }
  /api/skills: { $ref: "./paths/documents.yaml#/skills" }
  /api/skills/{skillId}: { $ref: "./paths/documents.yaml#/skill" }
  /api/documents: { $ref: "./paths/documents.yaml#/document" }
  /api/routes/source: { $ref: "./paths/documents.yaml#/source" }
  /api/sessions: { $ref: "./paths/sessions.yaml#/sessions" }
  /api/sessions/{sessionId}: { $ref: "./paths/sessions.yaml#/session" }
  /api/sessions/{sessionId}/input: { $ref: "./paths/sessions.yaml#/input" }
  /api/sessions/{sessionId}/resize: { $ref: "./paths/sessions.yaml#/resize" }
  /api/sessions/{sessionId}/terminate: { $ref: "./paths/sessions.yaml#/terminate" }
  /api/sessions/{sessionId}/restart: { $ref: "./paths/sessions.yaml#/restart" }
  /api/sessions/{sessionId}/stream: { $ref: "./paths/sessions.yaml#/stream" }
  /api/trace/receipts: { $ref: "./paths/receipts.yaml#/receipts" }
  /api/discovery: { $ref: "./paths/hosts.yaml#/discovery" }
  /api/discovery/{host}/handshake: { $ref: "./paths/hosts.yaml#/handshake" }
  /api/project/adoption: { $ref: "./paths/hosts.yaml#/adoption" }
  /api/mcp/servers/{serverName}/listing: { $ref: "./paths/servers.yaml#/listing" }
  /api/mcp/sessions: { $ref: "./paths/protocol.yaml#/sessions" }
  /api/mcp/sessions/{sessionId}: { $ref: "./paths/protocol.yaml#/session" }
  /api/mcp/sessions/{sessionId}/connection: { $ref: "./paths/protocol.yaml#/connection" }
  /api/mcp/sessions/{sessionId}/catalog: { $ref: "./paths/protocol.yaml#/catalog" }
  /api/mcp/sessions/{sessionId}/config: { $ref: "./paths/protocol.yaml#/config" }
  /api/mcp/sessions/{sessionId}/trace: { $ref: "./paths/protocol.yaml#/trace" }
  /api/mcp/sessions/{sessionId}/stream: { $ref: "./paths/protocol.yaml#/stream" }
  /api/mcp/sessions/{sessionId}/restart: { $ref: "./paths/protocol.yaml#/restart" }
  /api/mcp/sessions/{sessionId}/cancel: { $ref: "./paths/protocol.yaml#/cancel" }
  /api/mcp/sessions/{sessionId}/operations: { $ref: "./paths/protocol.yaml#/operations" }
  /api/mcp/sessions/{sessionId}/answers: { $ref: "./paths/protocol.yaml#/answers" }
  /api/inspector/status: { $ref: "./paths/protocol.yaml#/inspectorStatus" }
  /api/inspector/launch: { $ref: "./paths/protocol.yaml#/inspectorLaunch" }
  /api/project/validation: { $ref: "./paths/validation.yaml#/validation" }
  /api/project/check: { $ref: "./paths/validation.yaml#/check" }
  /api/captures: { $ref: "./paths/captures.yaml#/captures" }
  /api/captures/{executionId}: { $ref: "./paths/captures.yaml#/capture" }
  /api/captures/{executionId}/replay: { $ref: "./paths/captures.yaml#/replay" }
  /api/evals/cases: { $ref: "./paths/evals.yaml#/cases" }
  /api/evals/agents: { $ref: "./paths/evals.yaml#/agents" }
  /api/evals/versions: { $ref: "./paths/evals.yaml#/versions" }
  /api/evals/results: { $ref: "./paths/evals.yaml#/results" }
  /api/evals/runs: { $ref: "./paths/evals.yaml#/runs" }
  /api/evals/runs/{runId}: { $ref: "./paths/evals.yaml#/run" }
  /api/evals/runs/{runId}/grade: { $ref: "./paths/evals.yaml#/grade" }
  /api/evals/runs/{runId}/cancel: { $ref: "./paths/evals.yaml#/cancel" }
  /api/evals/runs/{runId}/retry: { $ref: "./paths/evals.yaml#/retry" }
  /api/evals/runs/{runId}/events: { $ref: "./paths/evals.yaml#/events" }
  /api/evals/runs/{runId}/stream: { $ref: "./paths/evals.yaml#/stream" }
  /api/evals/runs/{runId}/jobs/{jobId}: { $ref: "./paths/evals.yaml#/job" }
  /api/evals/runs/{runId}/artifacts/{ref}: { $ref: "./paths/evals.yaml#/artifact" }
  /api/evals/comparisons: { $ref: "./paths/evals.yaml#/comparisons" }
  /api/mcp/servers/{serverName}/launches: { $ref: "./paths/apps.yaml#/launches" }
  /api/mcp/sessions/{sessionId}/apps: { $ref: "./paths/apps.yaml#/open" }
  /api/web/{serverName}/{appName}: { $ref: "./paths/apps.yaml#/web" }
  /api/mcp/apps/{bindingId}/stream: { $ref: "./paths/apps.yaml#/stream" }
  /api/mcp/apps/{bindingId}/messages: { $ref: "./paths/apps.yaml#/messages" }
  /api/mcp/apps/{bindingId}/host-context: { $ref: "./paths/apps.yaml#/hostContext" }
  /api/mcp/apps/{bindingId}/consent: { $ref: "./paths/apps.yaml#/consent" }
  /api/mcp/apps/{bindingId}/cancel: { $ref: "./paths/apps.yaml#/cancel" }
  /api/mcp/apps/{bindingId}/close: { $ref: "./paths/apps.yaml#/close" }
  /api/mcp/apps/{bindingId}: { $ref: "./paths/apps.yaml#/binding" }
components:
  securitySchemes:
    sessionToken:
      type: apiKey
      in: header
      name: x-agent-bundle-session
      description: The token of this server process, from the dev lock or from `getSession`.
    browserKey:
      type: apiKey
      in: header
      name: x-agent-bundle-browser-key
      description: What `admitBrowser` gave. It outlives restarts, and opens `getSession` alone.
    receiptToken:
      type: http
      scheme: bearer
      description: The `token` of the owner-only `.agent-bundle/hook-receipts.json`. It opens `postReceipt` alone.
    sessionCookie:
      type: apiKey
      in: cookie
      name: agent_bundle_session_3100
      description: Set by `getSession` and named for the server's port. It opens `streamProjectEvents` alone.
