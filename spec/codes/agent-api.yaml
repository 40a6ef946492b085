title: The Agent API
codes:
  AB8290:
    meaning: The Agent API is enabled, and it has no usable token.
    recovery: Set `AGENT_BUNDLE_AGENT_API_TOKEN` to a secret, such as the output of `openssl rand -hex 24`, or pass `--no-agent-api`.
  AB8291:
    status: [401]
    meaning: A request to the Agent API does not carry its token.
    recovery: "Send the value that `AGENT_BUNDLE_AGENT_API_TOKEN` had when the server started, as `Authorization: Bearer`."
  AB8292:
    meaning: The arguments of an Agent API tool break its schema.
    recovery: Correct the field that the message names. A tool takes no field that it does not declare.
  AB8293:
    meaning: The epoch has no such target, skill, server, tool or hook.
    recovery: Choose one that the message names.
  AB8294:
    severity: warning
    meaning: The config could not be read when the server started, so the Agent API is off.
    recovery: Fix the config and start again, or pass `--agent-api`.
  AGENT_API_OPERATION_FAILED:
    meaning: An Agent API tool failed for a reason that has no code of its own.
    recovery: Call it again. The raw logs have the detail.
