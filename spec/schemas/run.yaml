$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  RunEventId:
    description: An event's place in its run, from 1.
    type: integer
    minimum: 1
  RunEventBase:
    description: What every event of a run carries.
    type: object
    required: [id, time]
    properties:
      id: { $ref: "#/$defs/RunEventId" }
      parent:
        $ref: "#/$defs/RunEventId"
        description: The earlier event that it belongs to. A tool call has its hooks, questions, result and subagent, and a question its answer.
      time: { $ref: "./common.yaml#/$defs/Timestamp" }
  RunMessage:
    description: A whole message. `system` is what the host added or said, or what a process printed.
    allOf:
      - { $ref: "#/$defs/RunEventBase" }
      - type: object
        required: [type, role, text]
        properties:
          type: { type: string, const: message }
          role: { type: string, enum: [user, assistant, system] }
          text: { type: string }
          name: { type: string, description: "The stream that it was printed on, such as `stderr`." }
          skill: { type: string, description: "The skill that it loads, as the host names it." }
          isError: { type: boolean }
  RunToolCall:
    description: The model asks for a tool.
    allOf:
      - { $ref: "#/$defs/RunEventBase" }
      - type: object
        required: [type, callId, name, input]
        properties:
          type: { type: string, const: tool-call }
          callId:
            {
              type: string,
              description: "The model's id for the call, or the host's for one that a script made.",
            }
          name: { type: string, description: A shell command is `Bash` in every host. }
          input: { $ref: "./common.yaml#/$defs/JsonObject" }
  RunToolResult:
    description: How a call ended.
    allOf:
      - { $ref: "#/$defs/RunEventBase" }
      - type: object
        required: [type, callId, status, text]
        properties:
          type: { type: string, const: tool-result }
          callId: { type: string }
          status:
            description: "`refused`: the tool did not run, because of a hook, a rule, an answer or a bad call."
            type: string
            enum: [completed, failed, refused]
          text: { type: string }
          mcp:
            description: The server that answered, as the host names it, and the tool, as the server does.
            type: object
            required: [server, tool]
            properties:
              server: { type: string }
              tool: { type: string }
  RunHook:
    description: One run of one hook, as the host tells it.
    allOf:
      - { $ref: "#/$defs/RunEventBase" }
      - type: object
        required: [type, event, status, text]
        properties:
          type: { type: string, const: hook }
          event: { type: string, description: "As a hook file names it, such as `PreToolUse`." }
          status: { type: string, description: "The host's own word, such as `success` or `blocked`." }
          isError: { type: boolean, description: Whether that word is any other than the one for success. }
          text: { type: string, description: What the hook or the host said. }
          callId: { type: string, description: "The call that it ran for, where that is certain." }
          exitCode: { type: integer }
          durationMs: { $ref: "./common.yaml#/$defs/DurationMs" }
          source: { type: string, description: The file that declares it. }
  RunPlan:
    description: The agent's whole plan, after a change to it.
    allOf:
      - { $ref: "#/$defs/RunEventBase" }
      - type: object
        required: [type, steps]
        properties:
          type: { type: string, const: plan }
          steps:
            type: array
            items:
              type: object
              required: [text, status]
              properties:
                text: { type: string }
                status: { type: string, enum: [pending, in_progress, completed] }
  RunQuestion:
    description: The run waits for an answer.
    allOf:
      - { $ref: "#/$defs/RunEventBase" }
      - type: object
        required: [type, kind, text]
        properties:
          type: { type: string, const: question }
          kind:
            description: "`permission`: may a call run? `choice`: the model asks. `form`: an MCP server asks."
            type: string
            enum: [permission, choice, form]
          text: { type: string }
          callId: { type: string }
          choices:
            type: array
            items:
              type: object
              required: [text, options]
              properties:
                text: { type: string }
                options: { type: array, items: { type: string } }
          schema: { $ref: "./common.yaml#/$defs/JsonObject", description: Of a form's content. }
  RunReply:
    description: What is said to a question.
    type: object
    required: [allow]
    properties:
      allow: { type: boolean, description: "False refuses the call, or declines to answer." }
      reason: { type: string, description: "Why not, for a host that tells the model." }
      chosen:
        description: For each of the question's `choices`, the options or other words that were chosen.
        type: array
        items: { type: array, items: { type: string } }
      content: { $ref: "./common.yaml#/$defs/JsonObject", description: A filled form. }
      isDismissed: { type: boolean, description: "Without `allow`, a form was closed and not declined." }
  RunAnswer:
    description: Closes the question that is its parent.
    allOf:
      - { $ref: "#/$defs/RunEventBase" }
      - type: object
        required: [type]
        properties:
          type: { type: string, const: answer }
          reply: { $ref: "#/$defs/RunReply", description: Absent when the host withdrew the question. }
  RunUsage:
    description: What was spent since the last such event, so that a run's are added up.
    allOf:
      - { $ref: "#/$defs/RunEventBase" }
      - type: object
        required: [type]
        properties:
          type: { type: string, const: usage }
          inputTokens: { $ref: "./common.yaml#/$defs/Count", description: Cached ones included. }
          cachedInputTokens: { $ref: "./common.yaml#/$defs/Count" }
          outputTokens: { $ref: "./common.yaml#/$defs/Count" }
          costUsd: { type: number, minimum: 0, description: Absent where the host knows no price. }
  RunSession:
    description: What the host has said of itself.
    type: object
    properties:
      id: { type: string, description: What a later run resumes. }
      model: { type: string }
      hostVersion: { type: string }
  RunEnd:
    description: The end of a turn, after which the agent waits for a prompt, or of the run, which is its last event.
    allOf:
      - { $ref: "#/$defs/RunEventBase" }
      - type: object
        required: [type, of, status]
        properties:
          type: { type: string, const: end }
          of: { type: string, enum: [turn, run] }
          status: { type: string, enum: [completed, failed, cancelled] }
          reason: { type: string, description: Why it did not complete. }
          exitCode: { type: integer }
          session: { $ref: "#/$defs/RunSession" }
  RunEvent:
    x-validator: true
    description: One thing that happened in an agent's run.
    oneOf:
      - { $ref: "#/$defs/RunMessage" }
      - { $ref: "#/$defs/RunToolCall" }
      - { $ref: "#/$defs/RunToolResult" }
      - { $ref: "#/$defs/RunHook" }
      - { $ref: "#/$defs/RunPlan" }
      - { $ref: "#/$defs/RunQuestion" }
      - { $ref: "#/$defs/RunAnswer" }
      - { $ref: "#/$defs/RunUsage" }
      - { $ref: "#/$defs/RunEnd" }
