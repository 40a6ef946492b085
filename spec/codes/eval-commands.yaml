title: Eval commands and improvement
codes:
  AB9060:
    meaning: "A command cannot make that change to `.workbench/`."
    recovery: "Nothing was written. Correct what the message names, or edit the file by hand."
  AB9061:
    meaning: "No failing sample shows what to improve."
    recovery: "Add harder cases or stricter criteria, or take more samples with `-n`."
  AB9062:
    meaning: "No candidate beat the current version, so the source is unchanged."
    recovery: "Read why each attempt was not taken. Try a higher `--budget` or `-n`, or another `--editor`."
  AB9063:
    meaning: "An improvement stopped before it could switch the source."
    recovery: "Its candidates and samples are kept. Run `agent-bundle skill improve` again."
  AB9064:
    meaning: "A path matches more than one stored file."
    recovery: "Run one of the commands that the message lists."
