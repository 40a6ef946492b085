title: Protocol sessions
codes:
  AB8013:
    status: [400]
    meaning: The id or cursor of a Protocol session is malformed.
    recovery: Use an id from the list of sessions, and a whole number as the cursor.
  AB8014:
    status: [503]
    meaning: Too many Protocol sessions or operations are in use, or the server is closing.
    recovery: Close a session or cancel an operation, and try again.
  AB8015:
    status: [404]
    meaning: No Protocol session has that id, or the epoch has no such server.
    recovery: List the sessions and servers, and open a new session.
  AB8016:
    status: [400, 409]
    meaning: The body of a Protocol request is malformed, or its `requestId` is in use.
    recovery: Correct what the message names.
  AB8017:
    status: [409]
    meaning: The cursor is ahead of a Protocol session's entries.
    recovery: Read again from 0.
  AB8018:
    status: [409]
    meaning: The epoch of a new Protocol session is not retained, or nothing is built yet.
    recovery: Leave `epochId` out to use the active epoch, once a build has succeeded.
  AB8019:
    status: [502, 409]
    meaning: An MCP server did not open, or an operation ended without its answer.
    recovery: Read the server's stderr and frames. Restart the session if the server is gone.
  AB8114:
    status: [400]
    meaning: The answer to an elicitation does not fit the schema that the server asked for, so it was not sent.
    recovery: Correct the fields that the message names, or decline the question.
  AB8112:
    status: [502]
    meaning: MCP Inspector ended, or did not say where it runs within 30 s.
    recovery: Run `mcp-inspector` in a terminal to see why. Its 2.x releases need Node 22.19 or later.
  AB8113:
    status: [404]
    meaning: MCP Inspector is not installed. agent-bundle never downloads it.
    recovery: Run `npm install --save-dev @modelcontextprotocol/inspector`, or install it globally.
