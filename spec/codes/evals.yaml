title: Evals
codes:
  AB8070:
    status: [400]
    meaning: "The path or query of a request about evals is malformed."
    recovery: "Correct the part that the message names."
  AB8072:
    status: [400]
    meaning: "A request to run or grade is malformed."
    recovery: "Correct the part that the message names. A request can name configured agents only."
  AB8074:
    status: [404]
    meaning: "No eval run has that id."
    recovery: "Take an id from the list of runs."
  AB8075:
    status: [422]
    meaning: "The agent is not configured, or may not be used here."
    recovery: "Choose an agent from `.workbench/agents.yaml`, or add it with `agent-bundle eval agent add`."
  AB8076:
    status: [422]
    meaning: "The selection holds nothing to run, grade or compare."
    recovery: "Select cases that exist. Add one with `agent-bundle eval case draft <id>`."
  AB8077:
    status: [422]
    meaning: "No version has that name."
    recovery: "Use `current`, `none`, or an id from `agent-bundle skill versions` or `agent-bundle eval list`."
  AB8078:
    status: [422]
    meaning: "A stored run or version is damaged, or is of a newer format."
    recovery: "Upgrade agent-bundle, or restore or delete the file that the message names."
  AB8079:
    status: [422]
    meaning: "`eval.yaml`, `agents.yaml`, `versions.yaml` or the `evals` config has a mistake."
    recovery: "Correct the field at the marked place."
  AB8080:
    status: [422]
    meaning: "A case has a mistake."
    recovery: "Correct the field at the marked place."
  AB8081:
    status: [422]
    meaning: "A case's starting files or its `setup` command cannot be used."
    recovery: "Correct what the message names."
  AB8082:
    status: [422]
    meaning: "The version under test does not build."
    recovery: "Run `agent-bundle validate` on that version, and fix what it reports."
  AB8083:
    status: [422]
    meaning: "A rubric's judge is not available."
    recovery: "Add one with `agent-bundle eval agent add judge --adapter claude`, or name one in `grade.with.judge`."
  AB8085:
    status: [404]
    meaning: "No evidence has that reference."
    recovery: "Take the reference from the run's samples."
  AB8086:
    status: [422]
    meaning: "Stored evidence cannot be read."
    recovery: "Make it again with `--rerun`."
  AB8087:
    status: [400, 409]
    meaning: "A cursor into a run's events is malformed, or ahead of the last one."
    recovery: "Start again from 0."
  AB9000:
    status: [422]
    meaning: "A case is still a draft."
    recovery: "Replace the placeholder, or add what the message names."
  AB9001:
    status: [422]
    meaning: "Eval settings hold something shaped like a credential."
    recovery: "Remove it. Agents use the host CLI's own sign-in, and no key is ever read from a file."
  AB9002:
    status: [422]
    meaning: "A run is past a limit: 10,000 samples in all, or 100 for each case."
    recovery: "Select fewer versions, agents, cases or samples."
  AB9003:
    status: [429]
    meaning: "Too many eval runs are under way in this process."
    recovery: "Wait for one to end, or cancel one."
  AB9004:
    status: [409]
    meaning: "The run has not ended."
    recovery: "Wait for it with `agent-bundle watch`, or cancel it."
  AB9005:
    meaning: "The process of a run ended before the run did."
    recovery: "Its finished samples are kept. Go on with `agent-bundle retry <run>`."
  AB9006:
    meaning: "A run reached its cost cap."
    recovery: "Its finished samples are kept. Run it again with a higher cap to do the rest."
  AB9007:
    meaning: "An agent could not do its work."
    recovery: "Read the sample's transcript, correct the agent, and run again."
  AB9008:
    status: [422]
    meaning: "There is no output to grade."
    recovery: "Make it with `agent-bundle eval run`. A changed plugin, agent, prompt or starting file needs a new run."
  AB9009:
    status: [409]
    meaning: "Switching versions would overwrite source that no version holds."
    recovery: "Review the changes with `--dry-run`, then pass `--yes`."
  AB9010:
    status: [422]
    meaning: "Shards cannot be merged, or some are missing."
    recovery: "Give the runs folder of every shard. All must come from the same source and options."
  AB9011:
    status: [409]
    meaning: "Two runs were not judged by the same Eval, so their scores mean different things."
    recovery: "Run and grade both versions under the present Eval. Unchanged output is reused."
