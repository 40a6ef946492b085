/api/skills:
  get:
    operationId: listSkills
    x-transports: [http, mcp]
    tags: [Documents]
    summary: List the skills of a build
    x-invalid-request: AB8012
    parameters:
      - &epoch
        name: epochId
        in: query
        description: The epoch to read. The default is the active one, and the answer names it.
        schema: { $ref: "../schemas/common.yaml#/$defs/EpochId" }
      - name: target
        in: query
        description: Only the skills that this target gets.
        schema: { $ref: "../schemas/common.yaml#/$defs/Target" }
        example: claude
    responses:
      "200":
        description: The skills, without their text.
        body: { $ref: "../schemas/reading.yaml#/$defs/SkillList" }
        links:
          read:
            operationId: getSkill
            parameters: { skillId: "$response.body#/skills/0/name" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/skills/{skillId}:
  get:
    operationId: getSkill
    x-transports: [http]
    tags: [Documents]
    summary: Read one skill as it was emitted
    x-invalid-request: AB8012
    parameters:
      - name: skillId
        in: path
        required: true
        description: The skill's name.
        schema:
          {
            type: string,
            maxLength: 64,
            pattern: "^[a-z0-9]+(-[a-z0-9]+)*$",
            x-must-be: lower-case words and digits joined by hyphens,
          }
        example: review
      - *epoch
    responses: &reading
      "200":
        description: What a model can read, and how each host offers it.
        body: { $ref: "../schemas/reading.yaml#/$defs/LeafReading" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
/api/documents:
  get:
    operationId: getDocument
    x-transports: [http, mcp]
    tags: [Documents]
    summary: Read what a model is given of a skill, command, agent, rule or tool
    x-invalid-request: AB8012
    parameters:
      - &leaf
        name: leaf
        in: query
        required: true
        description: The leaf's key, from `getApplication`.
        schema:
          {
            type: string,
            maxLength: 512,
            pattern: "^[a-z]+:.",
            x-must-be: "a leaf's key, such as `skill:review`",
          }
        example: "tool:notes/add"
      - *epoch
    responses: *reading
/api/routes/source:
  get:
    operationId: getLeafSource
    x-transports: [http]
    tags: [Documents]
    summary: Read the source file of a leaf
    description: The epoch names the file. Its text is what the project holds now, which may be newer.
    x-invalid-request: AB8012
    parameters: [*leaf, *epoch]
    responses:
      "200":
        description: The file, without a byte order mark and with LF line ends.
        body: { $ref: "../schemas/reading.yaml#/$defs/LeafSource" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
