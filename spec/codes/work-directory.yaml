title: The disk and the work directory
codes:
  AB8300:
    status: [500]
    meaning: The request needs to write a file, and the disk or the quota is full.
    recovery: Free some space, then send the request again.
  AB8301:
    severity: warning
    meaning: "`.agent-bundle/` was deleted while the server ran."
    recovery: The server builds and installs the plugin again. State, captured events and eval runs that the folder held are gone.
