# Each runs the CLI that you have installed and signed in to. The plugin's own tools need no entry.
agents:
  default:
    adapter: claude
    with:
      allowTools: ["Bash(git push:*)"]
  codex:
    adapter: codex
