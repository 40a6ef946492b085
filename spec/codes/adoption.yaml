title: The contract gate and host diagnostics
codes:
  AB7211:
    meaning: An epoch failed the contract gate, so hosts keep the last one that passed.
    recovery: Fix the route or its fixture. `agent-bundle check` runs the same checks.
  AB8130:
    meaning: An MCP server did not complete the handshake.
    recovery: Open the server in Application and run it, to see why it does not start.
  AB8131:
    severity: warning
    meaning: The host has not trusted the plugin's hooks as they are now, and skips them without a word.
    recovery: Start the host, and trust them on its "Hooks need review" screen.
  AB8132:
    severity: warning
    meaning: The host did not say whether it trusts the plugin's hooks.
    recovery: Start the host in the project's folder, and see whether it asks for a review of hooks.
  AB8133:
    status: [400]
    meaning: The request names no host.
    recovery: Use `claude`, `codex` or `cursor`.
