title: Questions and logs of a route
codes:
  AB4540:
    meaning: A route asked with a schema that MCP's forms cannot express, or that has no field.
    recovery: Ask with one flat object of strings, numbers, booleans, choices of strings, and lists of such choices.
  AB4541:
    meaning: A route asked the user or the model, and its client cannot do that or refused to.
    recovery: Check `context.can.ask` or `context.can.sample` first, and do without the answer or take it as input.
  AB4542:
    meaning: An answer does not fit the question.
    recovery: Call again, and give an answer that fits the schema. A model must answer in text.
  AB4543:
    meaning: A question was not answered in time, or its call no longer waits.
    recovery: Call again. What the route did before it asked has been done.
  AB4544:
    meaning: A route gave `ask`, `sample`, `log` or `resourceChanged` a wrong argument.
    recovery: Pass what the message names. `tsc` finds most such mistakes.
  AB4545:
    meaning: A route asked more questions in one call than every host puts to the user.
    recovery: Ask for several things in one form or prompt.
