import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { connect } from '../../client/index.ts';
import { cliPath } from '../support/cli.ts';
import { scratchProject, toolSource } from '../support/project.ts';
import { benchEnv, measure, timed } from './measure.ts';

/** Long enough for the pool to refill, as it does between a person's actions. */
const pauseMs = 700;

const answering = (answer: string) =>
  toolSource(
    `({ text }) => <Agent.Result value={{ answer: '${answer}' }}><Agent.Text>{text}</Agent.Text></Agent.Result>`,
  );

export function projectWithTools(count: number) {
  return scratchProject(
    Object.fromEntries(
      Array.from({ length: count }, (_, n) => [`src/mcp/notes/tools/t${n}.tsx`, answering('first')]),
    ),
  );
}

export async function startDev(root: string) {
  const child = spawn(process.execPath, [cliPath, 'dev', '--port', '0'], {
    cwd: root,
    env: benchEnv,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [line] = await once(createInterface(child.stdout), 'line');
  return { url: /http\S+/.exec(line)[0], stop: () => child.kill() && once(child, 'close') };
}

async function answerOf(client) {
  const { data } = await client.POST('/api/routes/invocations', { body: { routeId: 'tool:notes/t0' } });
  return data.invocation.result.answer;
}

/** The time from spawning `dev` until `ready` resolves. */
async function fromStart(root: string, ready: (url: string) => Promise<void>) {
  const start = performance.now();
  const dev = await startDev(root);
  await ready(dev.url);
  const elapsed = performance.now() - start;
  await dev.stop();
  return elapsed;
}

export async function* startup() {
  const { root, remove } = projectWithTools(10);
  yield await measure({ name: 'Start to first page', target: 8, runs: 9 }, () =>
    fromStart(root, async (url) =>
      assert.match(await text((await once(get(url), 'response'))[0]), /<script/),
    ),
  );
  yield await measure({ name: 'Start to first result', runs: 9 }, () =>
    fromStart(root, async () => assert.equal(await answerOf(await connect({ root })), 'first')),
  );
  remove();
}

async function* withServer(routes: number, figures) {
  const project = projectWithTools(routes);
  const dev = await startDev(project.root);
  const client = await connect(project);
  await answerOf(client);
  try {
    yield* figures(client, project);
  } finally {
    await dev.stop();
    project.remove();
  }
}

async function saveToResult(client, project, options) {
  const { data } = await client.GET('/api/project/status');
  const stop = new AbortController();
  const events = client.stream('/api/project/events', { signal: stop.signal });
  const published = async () => {
    for (;;) {
      const { data: event } = (await events.next()).value;
      if (event.type === 'artifact.available' && event.epochId !== data.status.artifact.activeEpoch.id)
        return;
    }
  };
  return measure({ ...options, pauseMs }, (run) =>
    timed(async () => {
      project.write({ 'src/mcp/notes/tools/t0.tsx': answering(`edit ${run}`) });
      await published();
      assert.equal(await answerOf(client), `edit ${run}`);
    }),
  ).finally(() => stop.abort());
}

export const editLoop = () =>
  withServer(10, async function* (client, project) {
    const call = () => timed(async () => assert.equal(await answerOf(client), 'first'));
    yield await measure({ name: 'Warm invocation', target: 0.5, pauseMs }, call);
    yield await measure({ name: 'Invocation, ten back to back', runs: 5, pauseMs }, async () => {
      let total = 0;
      for (let count = 0; count < 10; count++) total += await call();
      return total / 10;
    });
    yield await measure({ name: '`invoke` from the shell, server running', target: 3, pauseMs }, () =>
      timed(async () => {
        const cli = spawn(process.execPath, [cliPath, 'invoke', 'tool:notes/t0'], {
          cwd: project.root,
          env: benchEnv,
        });
        assert.deepEqual(await once(cli, 'close'), [0, null]);
      }),
    );
    yield await saveToResult(client, project, { name: 'Save to new result, 10 routes', target: 4 });
  });

export const largeProject = () =>
  withServer(1000, async function* (client, project) {
    yield await saveToResult(client, project, { name: 'Save to new result, 1,000 routes', runs: 9 });
  });
