parameters:
  After:
    name: after
    in: query
    description: The last sequence that the client has seen; 0 asks for all that is retained.
    schema: { type: integer, minimum: 0, maximum: 9007199254740991, default: 0 }
    example: 0
  LastEventId:
    name: Last-Event-ID
    in: header
    description: The cursor as an `EventSource` sends it when it reconnects. It outranks `after`.
    schema: { type: string, pattern: "^(0|[1-9][0-9]{0,14})$" }
  BindingId:
    name: bindingId
    in: path
    required: true
    description: The id that the binding was opened with, at `preview.bindingId`.
    schema: { type: string, pattern: "^ab_[0-9a-f]{32}$" }
    example: ab_0123456789abcdef0123456789abcdef
responses:
  BadRequest:
    description: The Host header (AB8008), or the path, query or body, is malformed.
    content: &refusal
      application/json:
        schema: { $ref: "./schemas/diagnostic.yaml#/$defs/Refusal" }
  Forbidden:
    description: The Origin is not allowed (AB8003), or the credential is missing or wrong (AB8004).
    content: *refusal
  NotFound:
    description: Nothing has that id.
    content: *refusal
  Conflict:
    description: The request is well formed, but the server's present state rules it out.
    content: *refusal
  TooLarge:
    description: The body is over the operation's limit (AB8010), which is 64 KiB unless it says otherwise.
    content: *refusal
  NotJson:
    description: The body is not `application/json` (AB8009).
    content: *refusal
  Busy:
    description: A bounded queue is full. Try again when earlier work has ended.
    content: *refusal
  Internal:
    description: A fault in agent-bundle (AB8007), whose detail is in the raw logs, or a full disk (AB8300).
    content: *refusal
