$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  ProviderRoute:
    description: A value that routes load on demand.
    type: object
    additionalProperties: false
    required: [id, kind, name, source]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, const: provider }
      name: { type: string, description: What `provider()` is given. }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
  LayoutRoute:
    description: A wrapper around routes.
    type: object
    additionalProperties: false
    required: [id, kind, source]
    properties:
      id: { $ref: "./common.yaml#/$defs/RouteId" }
      kind: { type: string, const: layout }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
  StateRoute:
    description: The plugin's state.
    type: object
    additionalProperties: false
    required: [id, lifetime, version, source]
    properties:
      id: { type: string }
      lifetime: { $ref: "#/$defs/StateLifetime" }
      version: { type: integer, minimum: 1 }
      source: { $ref: "./common.yaml#/$defs/RelativePath" }
  StateLifetime:
    description: How long the state lasts. `workspace-durable` is the same as `user`.
    type: string
    enum: [request, process, workspace, user, workspace-durable]
  StateOutline:
    x-validator: all-errors
    description: What `defineState` is given, with a mark in place of each schema and function.
    type: object
    additionalProperties: false
    required: [id, lifetime, schema, initial, events, reduce]
    properties:
      id: { type: string, minLength: 1, maxLength: 256 }
      lifetime: { $ref: "#/$defs/StateLifetime" }
      schema:
        &schemaMark { type: object, required: ["~standard"], properties: { "~standard": { type: boolean } } }
      initial: { description: The state at revision 0. }
      events: { type: object, additionalProperties: *schemaMark }
      reduce:
        &functionMark { type: object, required: [function], properties: { function: { type: boolean } } }
      version: { type: integer, minimum: 1, maximum: 10000 }
      migrations: { type: object, additionalProperties: *functionMark }
  StateReceipt:
    x-validator: true
    description: Proof that an event was committed. It is also one line of `keys/<key's first three digits>.jsonl`.
    type: object
    required: [revision, key, event]
    properties:
      revision: { type: integer, minimum: 1 }
      key: { type: string, pattern: "^[0-9a-f]{32}$", description: A digest of the idempotency key. }
      event: { type: string, description: A digest of the event's name and payload. }
  StateCommit:
    x-validator: true
    description: Durable state at one revision, stored as `<revision>.json`.
    type: object
    required: [format, id, version, receipt, state]
    properties:
      format: { type: integer, const: 1 }
      id: { type: string }
      version: { type: integer, minimum: 1, description: The `version` of the definition that wrote it. }
      workspace: { type: string, description: The workspace of a state that is kept for each. }
      receipt: { $ref: "#/$defs/StateReceipt" }
      state: { description: The whole state. }
  StateAtRevision:
    description: The whole state at one moment.
    type: object
    required: [revision, state]
    properties:
      revision: { $ref: "./common.yaml#/$defs/Count" }
      state: { description: As the route's code sees it. }
  RunState:
    description: The state as a run first saw it, and as it last did.
    type: object
    required: [before, after]
    properties:
      before: { $ref: "#/$defs/StateAtRevision" }
      after: { $ref: "#/$defs/StateAtRevision" }
      isSeeded: { type: boolean, description: Whether it was a disposable state of the run's own. }
  StoredStateId:
    description: Stands for one stored state. A request never gives its folder.
    type: string
    pattern: "^st_[0-9a-f]{16}$"
  StoredState:
    description: One state on disk. At revision 0 nothing is stored, and routes see `initial`.
    type: object
    required: [id, revision]
    properties:
      id: { $ref: "#/$defs/StoredStateId" }
      workspace: { type: string, description: The workspace that it is kept for. }
      revision: { $ref: "./common.yaml#/$defs/Count" }
      version: { type: integer, minimum: 1, description: The `version` of the definition that wrote it. }
      state: { description: "The whole state, before any migration." }
      problem: { $ref: "./diagnostic.yaml#/$defs/Diagnostic", description: Why it cannot be read. }
  StateListing:
    description: The plugin's state, and what the dev server has stored of it.
    type: object
    required: [stored]
    properties:
      definition: { $ref: "#/$defs/StateRoute", description: Absent when the active build has no state. }
      stored:
        description: First that of the dev server's workspace, or the user's. Empty for a state that is kept in memory.
        type: array
        items: { $ref: "#/$defs/StoredState" }
