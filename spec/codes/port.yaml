title: Porting a plugin
codes:
  AB5600:
    meaning: This folder cannot be ported.
    recovery: Run `port` in the folder of one plain plugin that was written for another host.
  AB5601:
    severity: warning
    meaning: A part of the plugin cannot be carried to the other host, and is left out.
    recovery: Write that part for the other host yourself, or tell its users that it is missing.
  AB5602:
    severity: warning
    meaning: A part is carried to the other host, and works otherwise there. For a document this is only information, unless it loses a limit on its tools.
    recovery: Try it in that host, and change it if that matters.
  AB5603:
    meaning: A hook that can refuse an action would not refuse all the same actions in the other host.
    recovery: "Make the hook work in both hosts, or add `--allow-lost-guards` to port the plugin without that protection."
  AB5604:
    severity: warning
    meaning: A file that `port` would write is there with other content, and stays as it is.
    recovery: To have it written anew, remove it and run `port` again.
  AB5605:
    meaning: A link, a file, or a name in another letter case is in the way of a file that `port` would write.
    recovery: Move it away, and run `port` again.
  AB5606:
    meaning: The other host has a manifest already, which does not name the files that `port` would write.
    recovery: Add the fields to it, or remove it, and run `port` again.
  AB5607:
    meaning: A host would refuse the ported plugin, or another host would load something else than before.
    recovery: Correct what the message names, and run `port` again.
  AB5608:
    severity: warning
    meaning: The marketplace file that the other host reads does not list the plugin.
    recovery: Add the entry to its `plugins`.
  AB5609:
    meaning: The plugin changed after its diff was shown, so nothing was written.
    recovery: Run `port` again.
  AB5610:
    meaning: Nothing was written, since nobody confirmed it.
    recovery: Add `--yes` to write the files, or `--dry-run` to only see them.
