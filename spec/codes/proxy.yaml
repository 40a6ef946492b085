title: The host MCP proxy
codes:
  AB8024:
    meaning: No server of the adopted build can take the call. Nothing is built yet, the build lacks the server, or its process has ended.
    recovery: Fix the cause and save. The next build starts the server again, on the same connection.
  AB8025:
    meaning: "`dev proxy` cannot reach the project's development server."
    recovery: Run `agent-bundle dev` in the project. The connection resumes by itself.
  AB8028:
    status: [404]
    meaning: The adopted build has no stdio server of that name for that target.
    recovery: Name a server that `agent-bundle inspect` lists, and one of its targets.
  AB8029:
    status: [503]
    meaning: Too many MCP sessions are in use.
    recovery: Close a host or a client, and connect again.
  AB8030:
    status: [400]
    meaning: A request to the host MCP proxy is malformed.
    recovery: Correct the part that the message names.
  AB8031:
    severity: warning
    meaning: An MCP server wrote a line to stdout that is not a JSON-RPC message. The line was dropped.
    recovery: Write logs to stderr. Stdout belongs to the protocol.
  AB8032:
    meaning: A new build's MCP server did not complete its handshake, so its host was not switched to it.
    recovery: Run `agent-bundle check`, which shows the server's output. Fix the cause and save.
