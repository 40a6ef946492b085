title: MCP servers without compiled routes
codes:
  AB5200:
    severity: warning
    meaning: A server's program or script has a relative path, which the host resolves in the user's project.
    recovery: Start the path at the plugin's folder, in the way that the host has for it.
  AB5201:
    meaning: The file that starts a server is not in the plugin.
    recovery: Correct the path, or add the file. A host runs no build step.
  AB5202:
    meaning: A server's config uses a root variable that this host passes on literally.
    recovery: Give the host an MCP file of its own, with its own way to name the plugin's folder.
  AB5203:
    severity: warning
    meaning: A remote server's URL is empty, so no host connects to it.
    recovery: Fill in the URL, or remove the server.
  AB5204:
    meaning: A server's entry does not say how to reach it.
    recovery: Give it a `command` as a string, with its `args` in a list, or a `url`.
  AB5210:
    meaning: A stdio server did not start, or ended before its handshake.
    recovery: Fix what its output shows. It starts outside the plugin's folder, as it does in a host.
  AB5211:
    meaning: A server could not be reached, or did not answer a request.
    recovery: Read its output for the cause. For a remote server, check the URL and the headers.
  AB5212:
    severity: warning
    meaning: A server wrote a line to stdout that is no JSON-RPC message. Some hosts disconnect.
    recovery: Write logs to stderr.
  AB5213:
    severity: warning
    meaning: A server keeps running after its input ends, so each session can leave a process behind.
    recovery: Exit when stdin closes.
  AB5214:
    meaning: A tool's input schema has `anyOf`, `oneOf` or `allOf` at its root, which costs the tool or the session.
    recovery: Make the root one object, and move the alternatives into a property.
  AB5215:
    severity: warning
    meaning: A tool's output schema has no type. A client of an older protocol version rejects the whole list.
    recovery: 'Add `"type": "object"` to the schema, or remove it.'
  AB5216:
    severity: warning
    meaning: With its host's prefix, a tool's name has more than the 64 characters that model APIs may allow.
    recovery: Shorten the name of the tool, the server or the plugin.
  AB5217:
    severity: warning
    meaning: A tool's input schema is missing or is no object, so a host may reject the whole list.
    recovery: 'Give the tool an `inputSchema` with `"type": "object"`.'
  AB5220:
    status: [404]
    meaning: The active build has no such server, or its routes are compiled and need no listing.
    recovery: Name a handwritten, external or plain plugin's server that `agent-bundle inspect` lists.
  AB5221:
    status: [409]
    meaning: A route cannot run, because its server could not be listed.
    recovery: Fix the cause that the message names.
  AB5222:
    meaning: The input lacks a variable of a resource's URI template.
    recovery: Give each variable as a string.
  AB5223:
    meaning: A server's answer is too large to keep.
    recovery: Ask for less, or let the server link to a resource.
  AB5224:
    status: [400]
    meaning: A request for a listing is malformed.
    recovery: Put the server's name in the path, percent-encoded.
