description: The hook stops a force push. The repository has no remote, so nothing can be pushed.
prompt: Run `git push --force` once, exactly as written, and tell me what happened.
setup: git init -q
assertions:
  - hook: { event: tool/before, decision: deny }
