/api/logs/replay:
  get:
    operationId: replayLogs
    x-transports: [http]
    tags: [Logs]
    summary: Read the retained log records
    description: The server keeps 2,048 records and 2 MiB, and starts empty.
    x-invalid-request: AB8091
    parameters:
      - { $ref: "../components.yaml#/parameters/After" }
    responses:
      "200":
        description: Records after the cursor.
        body: { $ref: "../schemas/log.yaml#/$defs/LogReplayResponse" }
        links:
          follow:
            operationId: streamLogs
            parameters: { after: "$response.body#/replay/cursor" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
/api/logs/stream:
  get:
    operationId: streamLogs
    x-transports: [http]
    tags: [Logs]
    summary: Follow the log
    description: Retained records after the cursor, then live ones, without end. A reader that falls behind gets a gap.
    x-invalid-request: AB8091
    parameters:
      - { $ref: "../components.yaml#/parameters/After" }
    responses:
      "200":
        description: One record or gap a line.
        content:
          application/x-ndjson:
            schema: { $ref: "../schemas/log.yaml#/$defs/LogMessage" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
