/api/trace/receipts:
  post:
    operationId: postReceipt
    x-transports: [http]
    tags: [Receipts]
    summary: Report one run of a hook
    description: |
      For hooks, not browsers: the request comes from loopback, carries no `Origin`, and holds at most
      16 KiB. The receipt becomes trace entries, and cannot be read back.
    security:
      - receiptToken: []
    x-origin: forbidden
    x-invalid-request: AB8248
    x-body-limit: 16384
    x-too-large: AB8249
    body: { $ref: "../schemas/receipt.yaml#/$defs/HookReceipt" }
    responses:
      "204": { description: The receipt is in the trace. }
      "403":
        description: The request has an Origin, is not from loopback, or lacks the receipt token (AB8247).
        content: &refusal
          application/json:
            schema: { $ref: "../schemas/diagnostic.yaml#/$defs/Refusal" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
      "413":
        description: The body is over 16 KiB (AB8249).
        content: *refusal
