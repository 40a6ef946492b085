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
    comment or an empty line every 15 seconds. For a client that knows neither type, each stream is also
    `text/plain`: the same bytes, which `Accept: text/plain` labels so.
servers:
  - url: http://127.0.0.1:{port}
    variables:
      port: { default: "3100", description: The port that `agent-bundle dev` prints. }
security:
  - { sessionToken: [], origin: [] }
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
  - { name: Agent, description: "What only the Agent API's tools ask for." }
  - { name: Commands, description: "What a command does in its own process." }
# `npm run generate` joins these files of spec/paths, and fails if one is not listed.
# In local/, a key is an operation's id, with `summary`, `body`, `returns`, and `result` or `stream`.
x-path-files:
  - project.yaml
  - application.yaml
  - invocations.yaml
  - fixtures.yaml
  - trace.yaml
  - logs.yaml
  - artifacts.yaml
  - documents.yaml
  - sessions.yaml
  - receipts.yaml
  - hosts.yaml
  - servers.yaml
  - protocol.yaml
  - validation.yaml
  - captures.yaml
  - evals.yaml
  - apps.yaml
  - local/*.yaml
  - mcp/*.yaml
components:
  securitySchemes:
    origin:
      type: apiKey
      in: header
      name: Origin
      description: The server's own URL, which goes with the credential. A browser sends it by itself.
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
