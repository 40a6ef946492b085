title: Hosting MCP Apps
codes:
  AB8020:
    status: [400]
    meaning: The path or query of an App request is malformed.
    recovery: Correct the part that the message names.
  AB8021:
    status: [400, 413]
    meaning: The body of an App request is malformed, or its input is too large for an App.
    recovery: Correct the part that the message names.
  AB8022:
    status: [404, 503]
    meaning: The App binding has ended, or too many are open.
    recovery: Open the App again. Close other previews if there are too many.
  AB8023:
    status: [404, 409, 502]
    meaning: An App cannot be opened in the browser. It is not exposed, its launch or its tool is unclear, or its server failed.
    recovery: List the App in `web.apps`, and choose a launch with `?target=`.
  AB8280:
    status: [502]
    meaning: The server gave no usable App for a `ui://` resource.
    recovery: Serve one HTML document of at most 2 MiB, with the type `text/html;profile=mcp-app`.
  AB8281:
    status: [404]
    meaning: The published build has no MCP server of that name.
    recovery: Name a server that `agent-bundle inspect` lists.
  AB8282:
    status: [404]
    meaning: A request to open an App names no tool of the server, or one that has no App.
    recovery: Name a tool with `_meta.ui.resourceUri`, or give the App's `resourceUri`.
  AB8283:
    status: [409]
    meaning: An App was to open only if that changes nothing, and its tool is not read-only.
    recovery: Press Call to run it. From a program, ask the user, and open it without `onlyIfReadOnly`.
  AB8284:
    meaning: An App threw, left a rejected promise unhandled, or could not load a script.
    recovery: Fix the App's code. In a host it would fail with no message.
  AB8285:
    meaning: An App has not finished `ui/initialize`.
    recovery: Call `connect()` on the App's client as the script starts, before anything that waits.
  AB8286:
    severity: warning
    meaning: A server asked the user a question on a page that cannot show one, and was told that the user declined.
    recovery: Answer it in the App's leaf of the Workbench, or in a Protocol session.
