description: A change that would overturn a decision is checked against the log first.
prompt: I want to split our job queue in two. Check that against the project's decisions, and tell me what speaks against it.
setup: git init -q
assertions:
  - skill: { name: decision-log }
  - mcp: { server: repo, tool: find_decisions }
  - mcp: { tool: record_decision, called: false }
  - answer: { matches: "[Oo]rder" }
