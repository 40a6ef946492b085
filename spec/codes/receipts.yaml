title: Hook receipts
codes:
  AB8247:
    status: [403, 409]
    meaning: A receipt was refused. It came from a browser, from another machine or without the receipt token, or the server is stopping.
    recovery: Post from this machine with no Origin, and with the `token` of `.agent-bundle/hook-receipts.json` as the bearer token.
  AB8248:
    status: [400]
    meaning: A receipt is malformed.
    recovery: Correct the field that the message names.
  AB8249:
    status: [413]
    meaning: A receipt is over 16 KiB.
    recovery: Send ids and at most 32 events, and no payload.
