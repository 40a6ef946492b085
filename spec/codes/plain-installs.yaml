title: Development installs of plain plugins
codes:
  AB5400:
    meaning: The plugin's name or version cannot be that of a folder in the host's home.
    recovery: Write the name in lower-case letters, digits and hyphens, and the version like `1.2.3`.
