$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  Timestamp:
    description: An instant in UTC, to the millisecond.
    type: string
    format: date-time
    examples: ["2026-01-15T09:30:00.000Z"]
  Sequence:
    description: A position in a stream. The first is 1, and each next one is 1 more.
    type: integer
    minimum: 1
  Count:
    description: A whole number that may be zero.
    type: integer
    minimum: 0
  DurationMs:
    description: Measured milliseconds. 0 is a measurement; what was not measured has no duration.
    type: number
    minimum: 0
  Sha256:
    description: A SHA-256 digest in lower-case hexadecimal.
    type: string
    pattern: "^[0-9a-f]{64}$"
  RelativePath:
    description: A relative path with forward slashes and no empty, `.` or `..` segment.
    type: string
    pattern: '^(?!(?:.*/)?\.\.?(?:/|$))[^/\\]+(?:/[^/\\]+)*$'
    x-must-be: a relative path with forward slashes and no `.` or `..` segment
    examples: [src/mcp/notes/tools/add.tsx]
  JsonObject:
    description: Any JSON object.
    type: object
    additionalProperties: true
  Unobserved:
    description: Present for a host that no test can run, so that all said of it rests on its documentation.
    type: boolean
    const: true
  Target:
    description: What a build can be emitted for. `portable` is the host-neutral Agent Plugins format.
    type: string
    enum: [claude, codex, cursor, portable]
  Host:
    description: A target that fires hooks.
    type: string
    enum: [claude, codex, cursor]
  HostSummary:
    description: What a host is called, and what can be done with it.
    type: object
    required: [id, label, shortLabel, observed, abilities]
    properties:
      id: { $ref: "#/$defs/Host" }
      label: { type: string, description: What a sentence calls it. }
      shortLabel: { type: string, description: What a button or a column calls it. }
      observed: { type: boolean, description: "If false, all that is said of it rests on its documentation." }
      abilities: { type: array, items: { type: string, enum: [install, terminal, runs] } }
  RouteId:
    description: "The name of one operation: its kind, a colon, and its path."
    type: string
    minLength: 1
    maxLength: 512
    examples: ["tool:notes/add"]
  EpochId:
    description: The name of one published build.
    type: string
    pattern: "^ep_[0-9a-z]{1,32}$"
    examples: [ep_mk3v9a1c4f2e]
  ReplayGap:
    description: Stands where messages were lost, because the reader was slower than the retention window.
    type: object
    required: [type, requestedAfterSequence, earliestAvailableSequence, latestDroppedSequence]
    properties:
      type: { type: string, const: replay.gap }
      requestedAfterSequence: { $ref: "#/$defs/Count" }
      earliestAvailableSequence: { $ref: "#/$defs/Sequence" }
      latestDroppedSequence: { $ref: "#/$defs/Sequence" }
