description: A settled choice goes into the log.
prompt: We have settled on SQLite, because it needs no server. Record that under the title "Use SQLite".
setup: git init -q
assertions:
  - mcp: { server: repo, tool: record_decision, input: { title: Use SQLite } }
  - file: { path: docs/decisions/0001-use-sqlite.md, contains: server }
