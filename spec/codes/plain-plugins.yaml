title: Plain plugins
codes:
  AB5000:
    meaning: One of a plain plugin's JSON files cannot be read.
    recovery: Fix the syntax at the marked place. JSON has no comments and no trailing commas.
  AB5001:
    meaning: The folder is a marketplace, and no plugin of it was chosen.
    recovery: Choose one with `--plugin <name>`.
  AB5002:
    meaning: "`--plugin` names no plugin that is in this folder."
    recovery: Run `agent-bundle inspect` in the marketplace's folder to list its plugins.
  AB5003:
    meaning: A plain plugin has nothing to build.
    recovery: Hosts install the folder as it is. Check it with `agent-bundle validate`, and try it with `agent-bundle dev --install-host <host>`.
  AB5004:
    severity: warning
    meaning: A link is broken, loops, or leads out of the plugin, so it is left out.
    recovery: Put a copy of its target in its place, or remove it.
  AB5005:
    severity: warning
    meaning: A file cannot be read, or is not a regular file, so it is left out.
    recovery: Make it a readable file, or move it out of the plugin.
  AB5006:
    meaning: A plain plugin has more than 20,000 files and folders, more than 256 MiB, or folders more than 64 deep.
    recovery: Move what hosts do not need out of the plugin's folder.
  AB5007:
    severity: info
    meaning: The plugin holds nothing that can be listed or run. If a host gets nothing else either, it is a warning, and an error under `--target`.
    recovery: Add skills/<name>/SKILL.md, commands/<name>.md, hooks/hooks.json or .mcp.json.
  AB5008:
    meaning: A plain plugin is read for hosts, and `portable` is not one.
    recovery: Pass `--target` with claude, codex or cursor.
  AB5009:
    severity: warning
    meaning: A host that needs a manifest finds none, so it will not install the plugin as it is.
    recovery: Add the manifest that the message names, with at least a `name`.
  AB5010:
    severity: info
    meaning: Some entries of a marketplace were not looked at.
    recovery: Open a local one with `--plugin <name>`. Fetch a remote one, and pass its folder as `--root`.
  AB5011:
    severity: warning
    meaning: A host gets no part of the plugin. It is an error when `--target` names that host.
    recovery: Run `agent-bundle inspect` to see why each part is left out. Give the host a part, or stop targeting it.
  AB5012:
    meaning: A marketplace's entry has no name, or its source is no folder inside the marketplace.
    recovery: Give the entry a `name`, and a `source` such as `./plugins/<name>`.
  AB5013:
    meaning: There was nothing to check.
    recovery: Run `validate` in the folder of a plugin, or of a marketplace that has local plugins.
