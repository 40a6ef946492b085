title: The contract gate and host diagnostics
codes:
  AB7211:
    meaning: An epoch failed the contract gate, so hosts keep the last one that passed.
    recovery: Fix the route or its fixture. `agent-bundle check` runs the same checks.
