title: What keeps a host from loading a plain plugin's parts
codes:
  AB5420:
    meaning: "The host refuses to start a hook that names `${user_config.*}`: it is a shell command, or the option is not set."
    recovery: "Read the option from `CLAUDE_PLUGIN_OPTION_<KEY>`."
  AB5421:
    meaning: "A hook or server names an option that the manifest does not declare, so the host does not start it."
    recovery: "Declare the option under `userConfig`, in the manifest or a project's config, or correct its name."
  AB5422:
    severity: warning
    meaning: "A hook or server names `${user_config.*}` for a host that has no such options."
    recovery: "Give this host a config of its own, in which the value comes from an environment variable."
  AB5423:
    severity: warning
    meaning: "A hook opens `/dev/stdin`, `/dev/stdout` or `/dev/stderr`, which fails on Linux where the host gives it sockets."
    recovery: "Use the open stream: `$(cat)`, `>&2`, `readFileSync(0)` or `sys.stdin`."
  AB5424:
    meaning: "A field of a manifest, hook or server is absent or has a value that the host refuses."
    recovery: "Give the field a value of the kind that the message names."
  AB5425:
    meaning: "A manifest or MCP config starts with a byte order mark, which the host cannot read."
    recovery: "Save the file as UTF-8 without a byte order mark."
  AB5426:
    meaning: "A server's `command` holds its arguments too. No shell splits it, so no such program is found."
    recovery: "Keep the program in `command`, and move the rest to `args`."
  AB5427:
    meaning: "Blank space stands before a document's frontmatter, so the host does not read its fields."
    recovery: "Make `---` the very first line."
  AB5428:
    status: [409]
    meaning: "A server names a required option that has no value, so the host does not start it."
    recovery: "Set `CLAUDE_PLUGIN_OPTION_<KEY>` before you run agent-bundle, or give the option a `default`."
