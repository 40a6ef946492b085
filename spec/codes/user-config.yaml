title: Options
codes:
  AB4050:
    meaning: An entry of `userConfig` cannot work as it is declared.
    recovery: Correct the field that the message names.
  AB4051:
    meaning: An option that the plugin needs is not set, or has a value that it cannot take.
    recovery: Set the variable that the message names, and start the host or agent-bundle again.
  AB4052:
    status: [400]
    meaning: A request, a fixture or a scenario gives a value to an option that the plugin lacks, or that cannot take it.
    recovery: Give the key and the type that the config's `userConfig` declares.
  AB4053:
    severity: warning
    meaning: An installed plugin needs an option or a program that this environment lacks.
    recovery: Set the variable, or install the program, where the host is started.
