$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  InvocationId:
    description: The name of one run, for as long as this server process keeps it.
    type: string
    pattern: "^inv_[0-9a-z]{1,32}$"
    examples: [inv_5f0c2a9be1d34c77]
  McpSurface:
    description: The route's compiled MCP server.
    type: object
    additionalProperties: false
    required: [kind]
    properties:
      kind: { type: string, const: mcp }
  CliSurface:
    description: The emitted bin.
    type: object
    additionalProperties: false
    required: [kind, command]
    properties:
      kind: { type: string, const: cli }
      command:
        { type: string, minLength: 1, maxLength: 512, description: "The command's path, joined with spaces." }
      args: { $ref: "#/$defs/Arguments" }
  EventSurface:
    description: A host's hook wrapper. With `host`, the input is that host's native envelope.
    type: object
    additionalProperties: false
    required: [kind]
    properties:
      kind: { type: string, const: event }
      host: { $ref: "./common.yaml#/$defs/Host" }
      fixtureId: { $ref: "./fixture.yaml#/$defs/FixtureId" }
      together:
        type: boolean
        description: Run each of the plugin's hooks that the host starts for this envelope, and give the merged verdict.
  ScriptSurface:
    description: The emitted script.
    type: object
    additionalProperties: false
    required: [kind]
    properties:
      kind: { type: string, const: script }
      args: { $ref: "#/$defs/Arguments" }
  UnitRenderSurface:
    description: The live source with disposable state. It previews a component, and proves nothing about the artifact.
    type: object
    additionalProperties: false
    required: [kind]
    properties:
      kind: { type: string, const: unit-render }
      args:
        { $ref: "#/$defs/Arguments", description: "A rendered script's `argv`, or a command's arguments." }
      context:
        description: Values for the request context's axes.
        type: object
        additionalProperties: false
        properties:
          host: { $ref: "./common.yaml#/$defs/JsonObject" }
          session: { $ref: "./common.yaml#/$defs/JsonObject" }
          workspace: { $ref: "./common.yaml#/$defs/JsonObject" }
          lineage: { $ref: "./common.yaml#/$defs/JsonObject" }
          terminal: { $ref: "./common.yaml#/$defs/JsonObject" }
  Arguments:
    description: Command-line arguments. No shell reads them.
    type: array
    maxItems: 256
    items: { type: string, maxLength: 32768, pattern: '^[^\x00]*$' }
  Surface:
    description: The way that a route is run.
    oneOf:
      - { $ref: "#/$defs/McpSurface" }
      - { $ref: "#/$defs/CliSurface" }
      - { $ref: "#/$defs/EventSurface" }
      - { $ref: "#/$defs/ScriptSurface" }
      - { $ref: "#/$defs/UnitRenderSurface" }
  CorrelationId:
    description: A name that the client makes up, to find its own work in the trace.
    type: string
    pattern: "^[A-Za-z0-9_.:-]{1,128}$"
  WorkspaceId:
    description: Stands for a folder that `invoke` or a host named. A request never gives a path.
    type: string
    pattern: "^ws_[0-9a-f]{16}$"
  Workspace:
    description: The folder that a run took for the user's project.
    type: object
    required: [source, path]
    properties:
      source:
        description: |
          `dev` is the dev server's workspace, `caller` the folder that `invoke` or a test named, `event` that of
          a replayed event, `project` the plugin's own, and `scratch` a temporary one that went with the run.
        type: string
        enum: [dev, caller, event, project, scratch]
      path: { type: string }
      hostRoot:
        {
          type: string,
          description: "Where the host of a replayed event was started, if the agent had moved on.",
        }
      id:
        {
          $ref: "#/$defs/WorkspaceId",
          description: "Runs another request there, while this invocation is kept.",
        }
  InvocationRequest:
    x-validator: true
    description: Which route to run, and with what.
    type: object
    additionalProperties: false
    required: [routeId]
    properties:
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      input:
        description: Any JSON value, nested 64 deep at most. The default is the fixture's, then an event's default fixture, then `{}`.
      fixtureId:
        $ref: "./fixture.yaml#/$defs/FixtureId"
        description: Gives the input, the surface, the state and the answers, where the request does not.
      state:
        description: Runs with a disposable state that starts as this, and leaves the stored one alone.
      answers: { $ref: "./answers.yaml#/$defs/ScriptedAnswers" }
      can: { $ref: "./answers.yaml#/$defs/ClientAbilities" }
      userConfig:
        $ref: "./user-config.yaml#/$defs/OptionValues"
        description: Goes before the server's variables, and after a fixture's own. The invocation does not record it.
      surface:
        {
          $ref: "#/$defs/Surface",
          description: "The default follows the route's kind, and is never `unit-render`.",
        }
      correlationId: { $ref: "#/$defs/CorrelationId" }
      epochId:
        $ref: "./common.yaml#/$defs/EpochId"
        description: Run only if this is still the active epoch. Otherwise the answer is AB8239, and nothing runs.
      lastGood:
        type: boolean
        description: Run the last good build if the source does not build. Without this or `epochId`, the answer is AB8257.
      workspaceId:
        $ref: "#/$defs/WorkspaceId"
        description: Where to run. The default is the dev server's workspace, and a project fixture has its own.
      stream: { type: boolean, default: false, description: "Answer 202 at once, instead of 200 at the end." }
      waitsForAnswers:
        type: boolean
        description: With `stream`, a question that `answers` do not reach goes to the stream, and the run waits for `answerInvocation`.
    examples:
      - { routeId: "tool:notes/add", input: { text: Ship it } }
      - { routeId: "tool:notes/add", input: { text: Ship it }, surface: { kind: mcp }, stream: true }
  InvocationIdentity:
    description: What is known of an invocation from its start.
    type: object
    required: [id, routeId, surface, epochId, startedAt]
    properties:
      id: { $ref: "#/$defs/InvocationId" }
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      surface: { $ref: "#/$defs/Surface" }
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
      startedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      fixtureId: { $ref: "./fixture.yaml#/$defs/FixtureId", description: The fixture that gave the input. }
      correlationId: { $ref: "#/$defs/CorrelationId" }
  RunningInvocation:
    description: An invocation that is running or queued.
    allOf:
      - { $ref: "#/$defs/InvocationIdentity" }
      - type: object
        required: [status]
        properties:
          status: { type: string, const: running }
  Outcome:
    description: What a completed run meant, as its surface judges it.
    oneOf:
      - type: object
        required: [kind]
        properties:
          kind: { type: string, const: success }
      - type: object
        required: [kind, summary]
        properties:
          kind: { type: string, const: represented-error }
          summary: { type: string }
      - type: object
        required: [kind, exitCode]
        properties:
          kind: { type: string, const: process-exit }
          exitCode: { type: integer }
  Timing:
    x-validator: true
    description: One measured phase.
    type: object
    required: [phase, startedAt, durationMs]
    properties:
      phase:
        {
          type: string,
          description: "`render`, `handler`, `projection`, `providers`, `provider:<name>`, or `elapsed` for a run that did not complete.",
        }
      startedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      durationMs: { $ref: "./common.yaml#/$defs/DurationMs" }
  InvocationSummary:
    description: An invocation that has ended. `status` says whether the run completed; only one that did has an `outcome`.
    allOf:
      - { $ref: "#/$defs/InvocationIdentity" }
      - type: object
        required:
          [status, kind, source, sourceRevision, manifestDigest, completedAt, input, diagnostics, timings]
        properties:
          status: { type: string, enum: [succeeded, failed, cancelled] }
          outcome: { $ref: "#/$defs/Outcome" }
          kind: { type: string, enum: [tool, resource, prompt, event-route, cli, script] }
          source: { $ref: "./common.yaml#/$defs/RelativePath" }
          sourceRevision: { $ref: "./common.yaml#/$defs/Sha256" }
          manifestDigest: { $ref: "./common.yaml#/$defs/Sha256" }
          completedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
          input: { description: The input that the route was given. }
          seed:
            {
              description: "The request's `state`. Like `answers` and `can`, it is absent where `fixtureId` gave it.",
            }
          answers: { $ref: "./answers.yaml#/$defs/ScriptedAnswers" }
          can: { $ref: "./answers.yaml#/$defs/ClientAbilities" }
          workspace: { $ref: "#/$defs/Workspace", description: Absent when the run never began. }
          fixtureStatus:
            description: Whether the run is as its project fixture expects. Absent unless it took all from one.
            type: string
            enum: [passed, failed]
          event: { $ref: "./event.yaml#/$defs/InvocationEvent" }
          diagnostics: { $ref: "./diagnostic.yaml#/$defs/Diagnostics" }
          timings:
            type: array
            items: { $ref: "#/$defs/Timing" }
  Retention:
    description: Present when render events were evicted from the window of 256 events and 2 MiB.
    type: object
    required: [producedEvents, evictedEvents, evictedBytes, retainedBytes]
    properties:
      producedEvents: { $ref: "./common.yaml#/$defs/Count" }
      evictedEvents: { $ref: "./common.yaml#/$defs/Count" }
      evictedBytes: { $ref: "./common.yaml#/$defs/Count" }
      retainedBytes: { $ref: "./common.yaml#/$defs/Count" }
  Projection:
    description: The result in the format of the surface.
    type: object
    properties:
      mcp:
        {
          $ref: "./common.yaml#/$defs/JsonObject",
          description: "The JSON-RPC result that the MCP server sends, or `{error}` where it sends an error.",
        }
      model:
        type: array
        items: { $ref: "./reading.yaml#/$defs/ModelResult" }
        description: For a tool, and each host in which that has been observed.
      cli: { $ref: "./command.yaml#/$defs/CliProjection" }
      hosts: { type: array, items: { $ref: "./event.yaml#/$defs/HostAnswer" } }
  ProcessOutput:
    description: What the route's process printed, 64 KiB of each stream at most.
    type: object
    required: [stdout, stderr]
    properties:
      stdout: { type: string }
      stderr: { type: string }
      truncated: { type: boolean }
  Invocation:
    description: The full record of an invocation that has ended.
    allOf:
      - { $ref: "#/$defs/InvocationSummary" }
      - type: object
        required: [events, providers, projection]
        properties:
          context:
            {
              $ref: "./kernel.yaml#/$defs/RequestContext",
              description: "Absent when the run ended before it had one.",
            }
          events:
            description: The retained render events. They always fold to the latest document.
            type: array
            items: { $ref: "./document.yaml#/$defs/RenderEvent" }
          document:
            {
              $ref: "./document.yaml#/$defs/AgentDocument",
              description: "The final document, or the latest that a stopped run reached.",
            }
          result: { description: The document's value. }
          questions:
            description: What the route asked, in order. Absent when it asked nothing.
            type: array
            items: { $ref: "./answers.yaml#/$defs/AskedQuestion" }
          state:
            $ref: "./request.yaml#/$defs/RunState"
            description: Absent when the route did not use the state, and was given none.
          differences:
            description: Where the run departs from its project fixture.
            type: array
            items: { $ref: "./fixture.yaml#/$defs/Difference" }
          retention: { $ref: "#/$defs/Retention" }
          trace:
            type: array
            items: { $ref: "./kernel.yaml#/$defs/KernelEvent" }
          providers:
            type: array
            items: { $ref: "./kernel.yaml#/$defs/ProviderReport" }
          projection: { $ref: "#/$defs/Projection" }
          output: { $ref: "#/$defs/ProcessOutput", description: "Absent when it printed nothing." }
  InvocationListing:
    description: An invocation without its documents.
    oneOf:
      - { $ref: "#/$defs/RunningInvocation" }
      - { $ref: "#/$defs/InvocationSummary" }
  InvocationList:
    description: Invocations, newest first.
    type: object
    required: [invocations]
    properties:
      invocations:
        type: array
        items: { $ref: "#/$defs/InvocationListing" }
  RunningInvocationResponse:
    description: An invocation that has not ended.
    type: object
    required: [invocation]
    properties:
      invocation: { $ref: "#/$defs/RunningInvocation" }
  FinalInvocationResponse:
    description: An invocation that has ended.
    type: object
    required: [invocation]
    properties:
      invocation: { $ref: "#/$defs/Invocation" }
  InvocationResponse:
    description: An invocation in any state.
    type: object
    required: [invocation]
    properties:
      invocation:
        oneOf:
          - { $ref: "#/$defs/RunningInvocation" }
          - { $ref: "#/$defs/Invocation" }
  InvocationMessage:
    description: One message of an invocation's stream. Its `sequence` is its SSE id and the cursor to resume from.
    oneOf:
      - type: object
        required: [type, sequence, event]
        properties:
          type: { type: string, const: render }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          event: { $ref: "./document.yaml#/$defs/RenderEvent" }
      - type: object
        required: [type, sequence, event]
        properties:
          type: { type: string, const: trace }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          event: { $ref: "./kernel.yaml#/$defs/KernelEvent" }
      - type: object
        required: [type, sequence]
        properties:
          type: { type: string, const: question }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
          open: { $ref: "./answers.yaml#/$defs/OpenQuestion", description: Absent once the question is over. }
      - type: object
        required: [type]
        properties:
          type: { type: string, const: truncated }
      - type: object
        required: [type, invocation]
        properties:
          type: { type: string, const: final }
          invocation: { $ref: "#/$defs/Invocation" }
