// Calls a compiled worker for each message from the test, and sends back all that it observed.
await (await import(new URL('../runtime/mcp-worker.mjs', process.argv[2]))).warm();
const { default: worker } = await import(process.argv[2]);

process.on('message', async ({ id, routeId, input }) => {
  const observations = [];
  const answer = await worker.call({
    routeId,
    input,
    signal: new AbortController().signal,
    observe(observation) {
      observations.push(structuredClone(observation));
      // A route can wait for its own events, which puts a render in order without a timer.
      if (observation.type === 'render') process.emit(`render:${observation.event.type}`);
    },
  });
  process.send({ id, answer, observations });
});
process.send({ id: 0 });
