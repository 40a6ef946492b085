$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  SpooledEvent:
    description: "`.agent-bundle/captures/<executionId>.json`, which a hook of a development install writes."
    x-validator: true
    type: object
    required: [version, executionId, routeId, root]
    properties:
      version: { const: 1 }
      executionId: { type: string }
      routeId: { type: string }
      host: { $ref: "./common.yaml#/$defs/Host" }
      root: { type: string, description: The folder of the epoch that ran. }
      hostRoot: { type: string, description: "The project's folder, where the host names it in a variable." }
      envelope:
        { description: "What the host wrote to the hook, parsed. Absent when it was too large or not JSON." }
  Capture:
    description: An event that a host fired at a hook of the development install.
    type: object
    required: [executionId, routeId, startedAt, outcome, hasEnvelope, epochRetained]
    properties:
      executionId: { type: string, description: The same as in the receipt's trace entries. }
      routeId: { $ref: "./common.yaml#/$defs/RouteId" }
      host: { $ref: "./common.yaml#/$defs/Host" }
      startedAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      outcome:
        {
          type: string,
          description: "How the hook ended for the host: `continue`, `allow`, `ask`, `deny` or `failed`.",
        }
      hasEnvelope: { type: boolean, description: False when the envelope was over 1 MiB or was not JSON. }
      epochId:
        { $ref: "./common.yaml#/$defs/EpochId", description: Absent when the hook did not run from an epoch. }
      epochRetained: { type: boolean, description: Whether it can still be replayed on that epoch. }
  CaptureList:
    type: object
    required: [enabled, captures]
    properties:
      enabled: { type: boolean, description: False while `dev.captureEvents` is false. }
      captures: { type: array, items: { $ref: "#/$defs/Capture" } }
  CaptureResponse:
    type: object
    required: [capture]
    properties:
      capture: { $ref: "#/$defs/Capture" }
      envelope: { description: "What the host wrote to the hook. Nothing in it is redacted." }
      hostRoot: { type: string, description: "The project's folder, where the host named it in a variable." }
  ReplayRequest:
    description: Which epoch to run a captured event on, and whether to wait for it.
    type: object
    additionalProperties: false
    properties:
      epoch:
        description: The epoch that the host ran, which is the default, or the active one.
        type: string
        enum: [captured, newest]
      stream: { type: boolean, description: "Answer with 202 at once, as `createInvocation` does." }
    examples:
      - { epoch: newest }
