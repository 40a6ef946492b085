title: Artifacts
codes:
  AB8060:
    status: [400]
    meaning: The request for a file of an epoch is malformed.
    recovery: Name an epoch by its id, and send `path` as the epoch's file list spells it.
  AB8062:
    status: [400]
    meaning: The request to compare two epochs is malformed.
    recovery: Send an epoch id as `base` and another as `candidate`.
  AB8063:
    status: [502]
    meaning: The files of an epoch could not be read.
    recovery: Check that you may read `.agent-bundle/epochs`, and try again.
  AB8064:
    status: [422]
    meaning: A file of an epoch was changed or removed after the build.
    recovery: Save a change to the source to get a new epoch. A plugin should write to its state folder, never inside its own root.
  AB8067:
    status: [404]
    meaning: There is no such epoch, or no such file in it.
    recovery: Choose a retained epoch. The server keeps the newest five of this run, and any that is in use.
  AB8068:
    status: [400]
    meaning: The epoch id is malformed.
    recovery: Use an id from `GET /api/artifacts/epochs`.
