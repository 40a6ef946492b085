/api/trace:
  get:
    operationId: replayTrace
    x-transports: [http]
    tags: [Trace]
    summary: Read the retained trace
    description: The server keeps 4,096 entries and 2 MiB, and starts empty.
    x-invalid-request: AB8240
    parameters:
      - { $ref: "../components.yaml#/parameters/After" }
    responses:
      "200":
        description: Entries after the cursor.
        body: { $ref: "../schemas/trace.yaml#/$defs/TraceReplay" }
        links:
          follow:
            operationId: streamTrace
            parameters: { after: "$response.body#/latestSequence" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
/api/trace/stream:
  get:
    operationId: streamTrace
    x-transports: [http]
    tags: [Trace]
    summary: Follow the trace
    description: Retained entries after the cursor, then live ones, without end. A reader that falls behind gets a gap.
    x-invalid-request: AB8240
    parameters:
      - { $ref: "../components.yaml#/parameters/After" }
    responses:
      "200":
        description: One entry or gap a line.
        content:
          application/x-ndjson:
            schema: { $ref: "../schemas/trace.yaml#/$defs/TraceMessage" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
