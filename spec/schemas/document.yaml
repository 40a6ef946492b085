$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  ResultNode:
    description: A group of nodes.
    type: object
    required: [kind, children]
    properties:
      kind: { type: string, const: result }
      children:
        type: array
        items: { $ref: "#/$defs/DocumentNode" }
      metadata: { $ref: "./common.yaml#/$defs/JsonObject" }
  TextNode:
    description: Plain text, Markdown, or context that is meant for the model alone.
    type: object
    required: [kind, text]
    properties:
      kind: { type: string, enum: [text, markdown, context] }
      text: { type: string }
  JsonNode:
    description: A JSON value.
    type: object
    required: [kind, value]
    properties:
      kind: { type: string, const: json }
      value: { description: Any JSON value. }
  Progress:
    description: How far some work has come.
    type: object
    required: [completed]
    properties:
      completed: { type: number }
      total: { type: number }
      message: { type: string }
  ProgressNode:
    description: Progress shown in place, usually as a Suspense fallback.
    allOf:
      - { $ref: "#/$defs/Progress" }
      - type: object
        required: [kind]
        properties:
          kind: { type: string, const: progress }
  MediaNode:
    description: An image or a sound.
    type: object
    required: [kind, data, mimeType]
    properties:
      kind: { type: string, enum: [image, audio] }
      data: { type: string, description: The bytes in base64. }
      mimeType: { type: string }
  ResourceNode:
    description: A link to an MCP resource, or with `text` or `blob` the resource itself.
    type: object
    required: [kind, name, uri]
    properties:
      kind: { type: string, const: resource }
      name: { type: string }
      uri: { type: string }
      mimeType: { type: string }
      text: { type: string }
      blob: { type: string, description: The bytes in base64. }
  ErrorNode:
    description: An error that is part of the result. A rejected Suspense boundary has the code `boundary`.
    type: object
    required: [kind, code, message]
    properties:
      kind: { type: string, const: error }
      code: { type: string }
      message: { type: string }
  DocumentNode:
    description: One node. Its `kind` is its `Agent.*` component's name in lower case.
    oneOf:
      - { $ref: "#/$defs/ResultNode" }
      - { $ref: "#/$defs/TextNode" }
      - { $ref: "#/$defs/JsonNode" }
      - { $ref: "#/$defs/ProgressNode" }
      - { $ref: "#/$defs/MediaNode" }
      - { $ref: "#/$defs/ResourceNode" }
      - { $ref: "#/$defs/ErrorNode" }
  AgentDocument:
    x-validator: true
    description: What a route rendered, before any host's format is applied.
    type: object
    required: [version, status, root]
    properties:
      version: { type: integer, const: 1 }
      status: { type: string, enum: [success, represented-error, failed] }
      root: { $ref: "#/$defs/DocumentNode" }
      value: { description: The structured result. }
    examples:
      - version: 1
        status: success
        root: { kind: result, children: [{ kind: text, text: Measured. }] }
        value: { size: 5 }
  SnapshotEvent:
    description: The whole document, first with its fallbacks in place (`shell`) and last without (`complete`).
    type: object
    required: [type, sequence, document]
    properties:
      type: { type: string, enum: [shell, complete] }
      sequence: { $ref: "./common.yaml#/$defs/Sequence" }
      document: { $ref: "#/$defs/AgentDocument" }
  ReplaceEvent:
    description: The whole document, after one Suspense boundary has settled.
    type: object
    required: [type, sequence, boundaryId, document]
    properties:
      type: { type: string, const: replace }
      sequence: { $ref: "./common.yaml#/$defs/Sequence" }
      boundaryId: { type: string }
      document: { $ref: "#/$defs/AgentDocument" }
  ProgressEvent:
    description: A call of `progress.report()`.
    allOf:
      - { $ref: "#/$defs/Progress" }
      - type: object
        required: [type, sequence]
        properties:
          type: { type: string, const: progress }
          sequence: { $ref: "./common.yaml#/$defs/Sequence" }
  RenderErrorEvent:
    description: A boundary rejected, or, without `boundaryId`, the root did.
    type: object
    required: [type, sequence, error]
    properties:
      type: { type: string, const: error }
      sequence: { $ref: "./common.yaml#/$defs/Sequence" }
      boundaryId: { type: string }
      error:
        type: object
        required: [code, message]
        properties:
          code: { type: string }
          message: { type: string }
  RenderEvent:
    x-validator: true
    description: One step of a render.
    oneOf:
      - { $ref: "#/$defs/SnapshotEvent" }
      - { $ref: "#/$defs/ReplaceEvent" }
      - { $ref: "#/$defs/ProgressEvent" }
      - { $ref: "#/$defs/RenderErrorEvent" }
