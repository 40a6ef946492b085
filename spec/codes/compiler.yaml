title: Config and source
codes:
  AB4000:
    {
      meaning: The folder is neither an agent-bundle project nor a plugin.,
      recovery: "Pass `--root` with the plugin's folder, or start a project with `agent-bundle init`.",
    }
  AB4001:
    {
      meaning: The config could not be evaluated.,
      recovery: "Fix the error, and default-export `defineConfig({...})`.",
    }
  AB4002:
    {
      meaning: The config has an unknown key or a wrong value.,
      recovery: Correct the key that the message names.,
    }
  AB4003:
    {
      meaning: package.json is missing or gives no version.,
      recovery: 'Make it valid JSON with a version such as "0.1.0".',
    }
  AB4010:
    {
      meaning: A path cannot be part of a plugin.,
      recovery: "Keep the file inside the project, with no backslash in its name and no broken or looping link on the way.",
    }
  AB4011:
    {
      meaning: The project is over a size limit.,
      recovery: Move large or generated files out of the plugin's source.,
    }
  AB4012:
    {
      meaning: A text file is saved in an encoding other than UTF-8.,
      recovery: "Save it again as UTF-8. Older editors on Windows call its present encoding ANSI or Windows-1252.",
    }
  AB4013:
    {
      severity: info,
      meaning: "A file is left out because git ignores it, it holds keys, or it is an owner-only file of a linked package.",
      recovery: "Nothing, if it is private. To ship it, list it under `allow.ignoredFiles` in the config.",
    }
  AB4014:
    {
      meaning: The plugin imports a file that git ignores or that holds keys.,
      recovery: "Read a secret from the environment when the plugin runs. If the file is not private, as with generated code, list it or its folder under `allow.ignoredFiles` in the config.",
    }
  AB4015:
    {
      meaning: The built plugin would hold a credential.,
      recovery: "Have each user supply it: write `'${NAME}'` in a server's `env` or `headers`, or read `process.env` inside a handler. If it is public or made up, list its file, or the variable that the message names, under `allow.credentials` in the config.",
    }
  AB4100:
    {
      meaning: A server or route has a name that hosts refuse.,
      recovery: "Rename it with letters, digits, `_` and `-`, 64 at most.",
    }
  AB4101: { meaning: Two files claim the same name., recovery: Rename or remove one of them. }
  AB4102:
    {
      severity: warning,
      meaning: A source file is in a place where it is not a route.,
      recovery: "Move it, or start its name with `_` if it is a helper.",
    }
  AB4103:
    {
      meaning: A route does not export what its folder calls for.,
      recovery: Default-export the `define*` call that the message names.,
    }
  AB4104:
    {
      meaning: A route failed while it was being loaded.,
      recovery: "Fix the error. Keep slow work and side effects inside the handler, because the compiler loads the module to read its schema.",
    }
  AB4105:
    { meaning: A route's config or schema is not usable., recovery: Correct the key that the message names. }
  AB4200:
    {
      meaning: A Markdown file's frontmatter is missing or wrong.,
      recovery: "Start the file with a `---` block of YAML that gives `name` and `description`.",
    }
  AB4201:
    {
      severity: warning,
      meaning: Some hosts may skip or misread a Markdown file.,
      recovery: Make the change that the message names.,
    }
  AB4700:
    {
      meaning: A source file has a syntax error or nests too deep.,
      recovery: Fix the syntax at the marked place.,
    }
  AB4701: { meaning: An import cannot be resolved., recovery: "Correct the path, or install the package." }
  AB4702:
    {
      meaning: An imported package cannot be bundled.,
      recovery: "Use a package that is plain JavaScript, and import only names that it exports.",
    }
  AB4703:
    {
      severity: warning,
      meaning: An import cannot be followed at build time.,
      recovery: "Import a literal path, so that the module ships with the plugin.",
    }
  AB4704:
    {
      meaning: Code needs a native addon or a file beside it that the built plugin does not have.,
      recovery: "List the package under `packages` in the config, to ship it whole. If the plugin never reaches the code that needs the file, list it under `allow.packages` instead.",
    }
  AB4900:
    {
      meaning: The build could not read or write a file.,
      recovery: "Check the free space and the permissions of the path in the message, then rebuild.",
    }
  AB4901:
    {
      meaning: The output folder holds files that no build made.,
      recovery: "Choose an empty or new folder with `--output` or `output.distPath`, or move those files.",
    }
  AB4902:
    {
      severity: warning,
      meaning: A source folder cannot be watched.,
      recovery: "Raise the system's limit on file watchers (on Linux, `fs.inotify.max_user_watches`) and restart, or rebuild by hand.",
    }
  AB4903:
    {
      meaning: A file of the last build was edited.,
      recovery: "Make the edit in the source, or copy the file elsewhere. Then delete it from the output folder, and build again.",
    }
  AB4904:
    {
      meaning: Another command is changing the same files.,
      recovery: "Wait for it to end. If none is running, delete the folder that the message names.",
    }
