title: Fixtures and checks
codes:
  AB4800:
    meaning: A fixture's file is not valid JSON, or not a fixture.
    recovery: "Write `{input, surface?, files?, state?, answers?, expect?}` as JSON in UTF-8."
  AB4801:
    meaning: A fixture's folder names no route.
    recovery: "Move it to `fixtures/<kind>/<route path>/`, such as `fixtures/tool/notes/add/` for `tool:notes/add`."
  AB4803:
    status: [409]
    meaning: The route already has a fixture of that name.
    recovery: Choose another name, or ask to overwrite it.
  AB4804:
    status: [409]
    meaning: The fixture cannot be saved.
    recovery: Make `fixtures/` a writable folder inside the project.
  AB4810:
    meaning: A run does not give what its fixture expects.
    recovery: Fix the route, or change the fixture's `expect`.
  AB4811:
    meaning: An MCP server did not start, or did not list all that it has.
    recovery: Start the server by hand and read what it prints. Only protocol messages may go to stdout.
  AB4812:
    meaning: A tool does not reject input that breaks the schema that it lists.
    recovery: Check the arguments against the listed schema, or list the schema that the tool really takes.
  AB4813:
    meaning: There was nothing to run, so nothing was checked.
    recovery: Save a fixture for a route.
  AB4814:
    meaning: One of the checks of `agent-bundle check` fails on this build.
    recovery: Fix the route or its fixture, and run the checks again.
  AB4815:
    severity: info
    meaning: The fixtures have not run since the build or one of them changed.
    recovery: Press Run checks in Problems, or run `agent-bundle check`.
  AB4820:
    meaning: A route asked a question that the run has no answer for, and was stopped there.
    recovery: Add the answer to `answers`. To run as a client that cannot be asked, set `can.ask` or `can.sample` to false.
  AB4821:
    meaning: A run was given an answer that its route never asked for.
    recovery: Remove the answer, or give the input that makes the route ask.
  AB4822:
    status: [400]
    meaning: An answer is of the wrong kind for its question, or breaks the question's form. The route does not get it.
    recovery: Correct the answer. Answers are given in the order of asking.
  AB4823:
    meaning: A run seeds or expects a state that its route cannot use, or seeds one that breaks the schema.
    recovery: Leave `state` and `expect.state` out, or run a compiled route of a plugin that has src/state.ts.
  AB4824:
    status: [404]
    meaning: No stored state has that id.
    recovery: List the stored states again.
  AB4825:
    status: [409]
    meaning: A stored state cannot be reset.
    recovery: Make `.agent-bundle/state` writable.
  AB8238:
    status: [400]
    meaning: The route has no such fixture.
    recovery: Choose one of the fixtures that the route's leaf lists.
