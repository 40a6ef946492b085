title: The command line
codes:
  AB1000: { meaning: The command line is wrong., recovery: Run the command with `--help`. }
  AB1001: { meaning: The folder for a new project is not empty., recovery: Name a new or empty folder. }
  AB1002:
    meaning: This copy of agent-bundle is only partly built, so a new project cannot be given it.
    recovery: Run `npm run build` in agent-bundle's folder.
