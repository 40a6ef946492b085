title: Development installs
codes:
  AB7200:
    meaning: Another development server has this plugin installed in the host.
    recovery: Stop that server, then restart this one.
  AB7201:
    severity: warning
    meaning: The host also has an ordinary install of the plugin, which may run beside the development install or in its place.
    recovery: Turn the ordinary install off in the host while you develop.
  AB7202:
    meaning: A build could not be put into a host's development install.
    recovery: Remove the cause. The next build tries again, and so does a restart of the server.
  AB7203:
    severity: warning
    meaning: Files were edited in a development install, which each sync writes anew. They have been saved.
    recovery: Make the edits that you want in the project's source, and delete the saved folder.
  AB7204:
    severity: warning
    meaning: A host would load something that is private, so the development install lacks it.
    recovery: If it is part of the plugin, take it out of .gitignore and let others read it (`chmod go+r`).
