title: Plugin contents
codes:
  AB4210:
    meaning: A command, agent or rule is empty.
    recovery: Write its instructions, or start its name with `_` while it is a draft.
  AB4211:
    meaning: A command or an agent would become a skill with the name of another skill.
    recovery: Rename one of the two.
  AB4212:
    severity: info
    meaning: A command or an agent loses something as a skill. It is a warning when its hooks or a list of its tools are among that.
    recovery: Check that its instructions are still right without that, or write a skill that suits every host.
  AB4213:
    severity: warning
    meaning: A command or an agent cannot become a skill, since other hosts would then get it twice.
    recovery: "Build the portable target apart, with `--target` and `--output`."
  AB4214:
    meaning: A command or an agent has a name of which no skill's name can be made.
    recovery: Put an ASCII letter or a digit in the command's file name, or in the agent's `name`.
  AB4600:
    meaning: A configured MCP server does not say one way to start it.
    recovery: "Give it one of `entry`, `command` and `url`, or routes in `src/mcp/<server>/`, or a factory in `src/mcp/<server>.ts`."
  AB4601:
    meaning: A setting of an MCP server cannot be used.
    recovery: Correct the key that the message names.
  AB4602:
    severity: warning
    meaning: A target cannot reach an MCP server, and does not get it.
    recovery: "Make the change that the message names, or leave that host out of the server's `targets`."
  AB4603:
    meaning: An MCP server names a path that the built plugin lacks.
    recovery: "Ship the file under `assets/`, and give its path in the built plugin."
  AB4604:
    severity: info
    meaning: A host reads another target's documents in place of its own. It is a warning when that changes which servers it gets.
    recovery: "To give each its own, build the two apart with `--target` and `--output`."
  AB6025:
    meaning: The logo is missing or outside the plugin.
    recovery: Set `plugin.logo` to the path of an image inside the project.
