/api/artifacts/epochs:
  get:
    operationId: listEpochs
    x-transports: [http, mcp]
    tags: [Artifacts]
    summary: List the retained epochs
    description: The server keeps the newest five, and any older one that is in use. The list is empty until a build succeeds.
    responses:
      "200":
        description: Newest first.
        body: { $ref: "../schemas/artifact.yaml#/$defs/EpochList" }
        links:
          newest:
            operationId: getEpoch
            parameters: { epochId: "$response.body#/epochs/0/id" }
          compare:
            operationId: diffEpochs
            description: Put an older epoch in `base` to see what has changed since.
            parameters: { base: "$response.body#/epochs/0/id", candidate: "$response.body#/epochs/0/id" }
/api/artifacts/epochs/{epochId}:
  get:
    operationId: getEpoch
    x-transports: [http, mcp]
    tags: [Artifacts]
    summary: List the files of one epoch
    description: Hashes, modes and provenance come from the epoch's manifest.
    x-invalid-request: AB8068
    parameters:
      - &epochId
        name: epochId
        in: path
        required: true
        description: An id from `listEpochs`.
        schema: { $ref: "../schemas/common.yaml#/$defs/EpochId" }
    responses:
      "200":
        description: The epoch and its files.
        body: { $ref: "../schemas/artifact.yaml#/$defs/ArtifactResponse" }
        links:
          read:
            operationId: getEpochFile
            parameters:
              epochId: "$response.body#/artifact/epoch/id"
              path: "$response.body#/artifact/files/0/path"
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "422": &altered
        description: The epoch's folder no longer holds what was built (AB8064).
        content: &refusal
          application/json:
            schema: { $ref: "../schemas/diagnostic.yaml#/$defs/Refusal" }
      "502": &unreadable
        description: The file system refused a read (AB8063).
        content: *refusal
/api/artifacts/epochs/{epochId}/file:
  get:
    operationId: getEpochFile
    x-transports: [http]
    tags: [Artifacts]
    summary: Read one file of an epoch
    description: |
      Only a path that `getEpoch` lists can be read, and its content must match the recorded hash.
      A binary file, or one over 2 MiB, is described without its content.
    x-invalid-request: AB8060
    parameters:
      - *epochId
      - name: path
        in: query
        required: true
        description: The file's path in the epoch.
        schema: { $ref: "../schemas/common.yaml#/$defs/RelativePath" }
        example: agent-bundle.manifest.json
    responses:
      "200":
        description: The file.
        body: { $ref: "../schemas/artifact.yaml#/$defs/EpochFileContent" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "422": *altered
      "502": *unreadable
/api/artifacts/diff:
  get:
    operationId: diffEpochs
    x-transports: [http]
    tags: [Artifacts]
    summary: Compare two epochs
    description: File by file, by hash and mode. For the changed lines, read a file from each with `getEpochFile`.
    x-invalid-request: AB8062
    parameters:
      - name: base
        in: query
        required: true
        description: The epoch to compare from.
        schema: { $ref: "../schemas/common.yaml#/$defs/EpochId" }
      - name: candidate
        in: query
        required: true
        description: The epoch to compare to.
        schema: { $ref: "../schemas/common.yaml#/$defs/EpochId" }
    responses:
      "200":
        description: The files that were added, removed, changed and left unchanged.
        body: { $ref: "../schemas/artifact.yaml#/$defs/EpochDiffResponse" }
        links:
          candidate:
            operationId: getEpoch
            parameters: { epochId: "$response.body#/diff/candidate" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "422": *altered
      "502": *unreadable
