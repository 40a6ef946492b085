title: Manifests and documents
codes:
  AB5300:
    severity: warning
    meaning: One check could not finish. The others ran.
    recovery: Fix the other problems first. If this one stays, report it with its message.
