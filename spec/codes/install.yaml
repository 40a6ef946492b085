title: Artifacts and installs
codes:
  AB6000:
    meaning: The folder is not an artifact.
    recovery: Run `agent-bundle build`, and name the folder that it writes.
  AB6001:
    meaning: The artifact's manifest is damaged or of an unknown version.
    recovery: Build the artifact again, or get a fresh copy of it.
  AB6002:
    meaning: A file of the artifact differs from the one that was built.
    recovery: Make the change in the source and build again, or get a fresh copy.
  AB6003:
    meaning: A file of the artifact is missing.
    recovery: Build again, or copy the whole folder, with its hidden files.
  AB6004:
    meaning: The artifact holds a file that its manifest does not list.
    recovery: Move the file out. To ship it, put it in the project's `assets/` and build again.
  AB6005:
    meaning: A file of the artifact has gained or lost its executable bit.
    recovery: Restore the mode with `chmod`, or copy the artifact with a tool that keeps modes.
  AB6006:
    meaning: The manifest and the artifact's files contradict each other.
    recovery: Build the artifact again, or get a fresh copy of it.
  AB6028:
    meaning: A link in the artifact is broken, loops, or leads out of it.
    recovery: Remove the link and build again. A build emits real files only.
  AB7000:
    meaning: The host's command is not on PATH.
    recovery: Install the host, or add its folder to PATH.
  AB7001:
    meaning: The artifact was not built for this host.
    recovery: Add the host to `targets` in the config, or with another `--target` if you pass any, and build again.
  AB7002:
    meaning: A file or registration that agent-bundle did not make is in the way.
    recovery: Remove or rename it yourself, or give the plugin another name.
  AB7003:
    meaning: Another version of the plugin is installed.
    recovery: Pass `--replace` to install this one in its place.
  AB7004:
    meaning: This version is installed with other content, or from another folder.
    recovery: Pass `--replace` to install this one in its place.
  AB7005:
    meaning: The host's own command failed.
    recovery: Mend what the host reports, and run the command again.
  AB7006:
    meaning: The host has no such scope.
    recovery: Leave out `--scope`.
  AB7007:
    meaning: An install receipt is damaged, or a later agent-bundle wrote it.
    recovery: Update agent-bundle. Failing that, delete the install receipt and remove the plugin in the host.
  AB7008:
    meaning: Files of an install have been edited or added, and replacing or removing it would lose them.
    recovery: Save what you need, then pass `--force`.
  AB7009:
    meaning: The host's record of its plugins cannot be read.
    recovery: Repair the file that the message names.
  AB7300:
    severity: warning
    meaning: A host that was asked about is missing, or does not tell its version.
    recovery: Install the host, or add its folder to PATH.
  AB7301:
    severity: warning
    meaning: A plugin has an install receipt, but the host no longer has it.
    recovery: Run `install` to bring it back, or `uninstall` to forget it.
  AB7302:
    meaning: The versions of the source, the artifact and an install disagree.
    recovery: Run `agent-bundle build`, then `install <host> --replace`.
  AB7303:
    severity: warning
    meaning: An install has the artifact's version but other content.
    recovery: Run `agent-bundle install <host> --replace`.
  AB7304:
    meaning: A plugin's files have changed since it was installed.
    recovery: Run `agent-bundle install <host> --replace`.
  AB7305:
    severity: warning
    meaning: The host has the plugin, or one of its servers, turned off.
    recovery: Turn it on in the host.
  AB7306:
    severity: warning
    meaning: The host has the plugin's hooks turned off.
    recovery: Turn them on in the host.
  AB7307:
    severity: warning
    meaning: A host's cache holds the copy of a development install that is gone. It may hold private files.
    recovery: Delete that folder. The next `install`, `uninstall` or `dev --install-host` for the host does so too.
  AB7320:
    meaning: A link in Cursor's local plugins is broken or leads out of that folder.
    recovery: Remove the link, and install a copy with `agent-bundle install cursor`.
  AB7333:
    meaning: A host still has a marketplace whose folder is gone, or whose development server has ended.
    recovery: Run `agent-bundle uninstall <host> --from <folder> --force`.
