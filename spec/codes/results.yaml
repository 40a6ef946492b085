title: Results and tasks
codes:
  AB4530:
    meaning: A route's document is too large, has too many nodes or is nested too deep.
    recovery: Return less, join small nodes into one text, or link to the rest with `<Agent.Resource>`.
  AB4531:
    meaning: A server already runs as many tasks as it may.
    recovery: Wait for one to end, or cancel one.
