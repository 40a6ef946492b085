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
