agents:
  default:
    adapter: command
    with:
      command: find "$PLUGIN_DIR" -name SKILL.md -exec cat {} +; cat
  crashes:
    adapter: command
    with:
      command: 'echo "API error: overloaded" >&2; exit 1'
  missing:
    adapter: command
    with:
      command: mkdir output/secret.txt; no-such-agent
