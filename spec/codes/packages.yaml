title: Whole packages and skills' scripts
codes:
  AB4705:
    meaning: A name under `packages` is not that of an installed package.
    recovery: Install the package, or correct the name.
  AB4706:
    meaning: A whole package lacks a dependency, or its dependencies cannot be laid out.
    recovery: Install the project's packages again, as with `npm install`.
  AB4707:
    meaning: There is no system on which all the whole packages run.
    recovery: Install the project's packages again with their optional dependencies, and each native one for the same systems.
  AB4708:
    severity: warning
    meaning: A skill has Node run a TypeScript file, which Node 20 cannot.
    recovery: Write `.mjs` in place of the extension, and the build compiles the script.
  AB4709:
    meaning: A skill's script uses `require`, `__dirname`, `__filename` or `module.exports`, which an ES module lacks.
    recovery: Use `import`, `import.meta.dirname` and `import.meta.filename`. The script needs no test of `require.main`.
  AB7010:
    meaning: The plugin's native packages were not shipped for this machine.
    recovery: Build the plugin on this machine, or have its author install its native packages for this system too.
