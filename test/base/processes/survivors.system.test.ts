import { spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runProcess } from '../../../server/base/processes/runner.ts';
import { testFolder } from '../../support/build.ts';
import { startCli } from '../../support/cli.ts';
import { scratchProject, toolSource } from '../../support/project.ts';
import { startServerProcess } from '../../support/server.ts';
import { idIn, idle, living } from './escapes.ts';
import { isAlive } from './support.ts';

const escapes = {
  orphan: `(setsid ${idle('orphan')} &)`,
  bare: `setsid env -i ${idle('bare')} &`,
};

describe.runIf(process.platform === 'linux')('a process that leaves its group', () => {
  function start(script: string, options = {}) {
    const folder = testFolder();
    const stop = new AbortController();
    const place = { cwd: folder.root, timeoutMs: 50_000, signal: stop.signal };
    const ended = runProcess({ command: 'sh', args: ['-c', script], ...place, ...options });
    return { folder, stop, ended };
  }

  test('ends with a run that is cancelled, and one of another run does not', async () => {
    const [first, second] = [1, 2].map(() => start(`${escapes.orphan}\n${escapes.bare}\nwait`));
    const ids = ({ folder }) => Promise.all(Object.keys(escapes).map((name) => idIn(folder.path(name))));
    const [ended, others] = [await ids(first), await ids(second)];
    first.stop.abort();
    await living(ended).toEqual([]);
    expect(others.filter(isAlive)).toEqual(others);
    second.stop.abort();
    await second.ended;
  });

  test('ends with a run that prints too much', async () => {
    const script = `${escapes.orphan}\nuntil [ -s orphan ]; do sleep 0.05; done; yes`;
    const { folder, ended } = start(script, { stopsAtOverflow: true });
    expect((await ended).ending).toBe('overflow');
    await living([await idIn(folder.path('orphan'))]).toEqual([]);
  });

  test('stays if it was started with an empty AGENT_BUNDLE_STARTED_BY', async () => {
    const script = `AGENT_BUNDLE_STARTED_BY= setsid ${idle('kept')} &\n${escapes.orphan}\nwait`;
    const { folder, stop } = start(script);
    const [kept, orphan] = [await idIn(folder.path('kept')), await idIn(folder.path('orphan'))];
    stop.abort();
    await living([kept, orphan]).toEqual([kept]);
  });

  const starter = {
    'src/mcp/notes/tools/start.tsx': toolSource(`() => {
      const script = ${JSON.stringify(`${escapes.orphan}\nuntil [ -s orphan ]; do sleep 0.05; done`)};
      process.getBuiltinModule('node:child_process').execSync(script, { stdio: 'ignore' });
      return <Agent.Text>Started</Agent.Text>;
    }`),
  };

  test('outlives the tool that started it, but not a server that is killed', async () => {
    const server = await startServerProcess(starter);
    onTestFinished(server.close);
    await server.built();
    await server.client.POST('/api/routes/invocations', { body: { routeId: 'tool:notes/start', input: {} } });
    const orphan = await idIn(server.project.path('orphan'));
    const bystander = spawn('sleep', ['300'], { detached: true, stdio: 'ignore' });
    onTestFinished(() => void bystander.kill());
    expect(isAlive(orphan)).toBe(true);
    server.child.kill('SIGKILL');
    await living([orphan, bystander.pid]).toEqual([bystander.pid]);
  });

  test('outlives a command that ends in order, as it would in a host', async () => {
    const project = scratchProject(starter);
    onTestFinished(project.remove);
    expect((await startCli(project.root, ['invoke', 'tool:notes/start']).ended).code).toBe(0);
    const orphan = await idIn(project.path('orphan'));
    // Long enough for the reaper to start and act, were it going to.
    await delay(1000);
    expect(isAlive(orphan)).toBe(true);
  });
});
