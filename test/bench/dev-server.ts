import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { connect } from '../../client/index.ts';
import { launchBrowser } from '../support/browser.ts';
import { cliPath } from '../support/cli.ts';
import { scratchProject, toolSource } from '../support/project.ts';
import { benchEnv, measure, residentMemory, type Sample, settle, timed, timedScript } from './measure.ts';
import { blankTab } from './usable-page.ts';

/** Long enough for the pool to refill, as it does between a person's actions. */
export const pauseMs = 700;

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
  return { url: /http\S+/.exec(line)[0], pid: child.pid, stop: () => child.kill() && once(child, 'close') };
}

async function answerOf(client) {
  const { data } = await client.POST('/api/routes/invocations', { body: { routeId: 'tool:notes/t0' } });
  return data.invocation.result.answer;
}

/** The time from spawning `dev` until `ready` resolves. `check` runs after the clock has stopped. */
async function fromStart(root: string, ready: (url: string) => Promise<void>, check = async () => {}) {
  rmSync(join(root, '.agent-bundle'), { recursive: true, force: true });
  const start = performance.now();
  const dev = await startDev(root);
  try {
    await ready(dev.url);
    const elapsed = performance.now() - start;
    await check();
    return elapsed;
  } finally {
    await dev.stop();
  }
}

export const startToResult = (root: string) =>
  fromStart(root, async () => assert.equal(await answerOf(await connect({ root })), 'first'));

export async function* startup() {
  const { root, remove } = projectWithTools(10);
  const browser = await launchBrowser();
  try {
    // About a second where E is 35 ms.
    yield await measure({ name: 'Start to usable page', target: 28, runs: 9, pauseMs }, async () => {
      const tab = await blankTab(browser);
      await delay(pauseMs);
      return fromStart(root, tab.show, tab.checkAndClose);
    });
  } finally {
    await browser.close();
  }
  yield await measure({ name: 'Start to first result, nothing cached', target: 14, runs: 9 }, () =>
    startToResult(root),
  );
  remove();
}

/** A running server that has given its first result. */
export async function serving(routes: number) {
  const project = projectWithTools(routes);
  const dev = await startDev(project.root);
  const client = await connect(project);
  assert.equal(await answerOf(client), 'first');
  const stop = new AbortController();
  const events = client.stream('/api/project/events', { signal: stop.signal });
  const firstEpochId = (await client.GET('/api/project/status')).data.status.artifact.activeEpoch.id;
  async function published() {
    for (;;) {
      const { data: event } = (await events.next()).value;
      if (event.type === 'artifact.available' && event.epochId !== firstEpochId) return;
    }
  }
  const saveToResult: Sample = (run) =>
    timed(async () => {
      project.write({ 'src/mcp/notes/tools/t0.tsx': answering(`edit ${run}`) });
      await published();
      assert.equal(await answerOf(client), `edit ${run}`);
    });
  return {
    pid: dev.pid,
    call: () => timed(async () => assert.equal(await answerOf(client), 'first')),
    callFromShell: () =>
      timedScript([cliPath, 'invoke', 'tool:notes/t0', '--json'], /first/, { cwd: project.root }),
    saveToResult,
    async close() {
      stop.abort();
      await dev.stop();
      project.remove();
    },
  };
}

export async function* editLoop() {
  const { call, callFromShell, saveToResult, close } = await serving(10);
  try {
    yield await measure({ name: 'Warm invocation', target: 0.25, pauseMs }, call);
    yield await measure({ name: 'Invocation, ten back to back', runs: 5, pauseMs }, async () => {
      let total = 0;
      for (let count = 0; count < 10; count++) total += await call();
      return total / 10;
    });
    yield await measure(
      { name: '`invoke` from the shell, server running', target: 3, pauseMs },
      callFromShell,
    );
    yield await measure({ name: 'Save to new result, 10 routes', target: 1.5, pauseMs }, saveToResult);
  } finally {
    await close();
  }
}

export async function* largeProject() {
  const { saveToResult, close } = await serving(1000);
  try {
    yield await measure(
      { name: 'Save to new result, 1,000 routes', target: 6, runs: 9, pauseMs },
      saveToResult,
    );
  } finally {
    await close();
  }
}

export async function* memory() {
  const { pid, close } = await serving(10);
  try {
    await settle();
    const { own, children, count } = residentMemory(pid);
    yield { name: 'Idle RSS of the server', value: own, unit: 'MiB', target: 100 };
    yield { name: 'Idle RSS of its children', value: children, unit: 'MiB', detail: `${count} processes` };
  } finally {
    await close();
  }
}
