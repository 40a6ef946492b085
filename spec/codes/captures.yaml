title: Replay
codes:
  AB8270:
    status: [404]
    meaning: No event of that execution id is kept.
    recovery: Fire the event again. The server keeps the last 200 until it stops, unless `dev.captureEvents` is false.
  AB8271:
    status: [409]
    meaning: The build that a captured event ran on is gone.
    recovery: Replay it on the newest build.
  AB8272:
    status: [409]
    meaning: A captured event has no envelope, because that was over 1 MiB or was not JSON.
    recovery: Run the route with an input of your own, or fire a smaller event.
  AB8273:
    status: [400]
    meaning: A request about captured events is malformed.
    recovery: Correct the part that the message names.
