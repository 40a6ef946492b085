title: Commands and scripts
codes:
  AB4400:
    meaning: Two commands have the same name or alias, or one is also a group of commands.
    recovery: Rename one of them, or change its `command` or `aliases`.
  AB4401:
    meaning: A flag has a name that is reserved, taken or unusable.
    recovery: Rename the key, make it a positional, or, in a projection, set `flags.<key>.name`.
  AB4402:
    meaning: A positional or a flag setting does not fit the input schema.
    recovery: Name keys of `inputSchema` that hold a scalar or an array of scalars. Required positionals come first, and an array last.
  AB4403:
    meaning: A projection makes a required key optional, and nothing fills it in.
    recovery: Add a `mapInput` that supplies the key, or give the flag a `default`.
  AB4404:
    meaning: A CLI projection has no tool beside it.
    recovery: Name it `<tool>.cli.ts` after a tool in the same folder, or write a command of its own in src/cli.
  AB4405:
    meaning: A script is missing, or is of a kind that cannot be run.
    recovery: Give the path, from the project's root, of a TypeScript, JavaScript, .sh, .bash or .py file.
  AB4406:
    meaning: A command's `--input` is too large.
    recovery: Have the command take a file's path, and read the data from there.
  AB8253:
    status: [400]
    meaning: The command is not this route's.
    recovery: Use the `command` that the route's leaf lists under `surfaces`.
  AB8254:
    status: [400]
    meaning: A `cli:` id names a command that is a tool's projection.
    recovery: Use the tool's route id, with the `cli` surface.
