import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runProcess } from '../../../server/base/processes/runner.ts';
import { patient, startWithHosts } from '../../live/terminals/support.ts';
import { testFolder } from '../../support/build.ts';
import { startCli } from '../../support/cli.ts';
import { realHosts } from '../../support/hosts/copies.ts';
import { hasHost } from '../../support/hosts/rig.ts';
import { scratchProject, toolSource } from '../../support/project.ts';
import { startServerProcess } from '../../support/server.ts';
import { isAlive } from './support.ts';

/** A process's id, once it has written it. Whatever is left of it ends with the test. */
async function idIn(file: string) {
  await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8'), patient).toMatch(/^\d+\n$/);
  const pid = Number(readFileSync(file, 'utf8'));
  onTestFinished(() => void (isAlive(pid) && process.kill(pid, 'SIGKILL')));
  return pid;
}

const living = (pids: number[]) => expect.poll(() => pids.filter(isAlive), { timeout: 15_000 });
const idle = (name: string) => `sh -c 'trap "" HUP TERM; echo $$ > ${name}; exec sleep 300' >/dev/null 2>&1`;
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

  for (const host of realHosts) {
    test.runIf(hasHost(host))(
      `ends with its ${host} terminal, and when the server is killed`,
      async () => {
        const dev = await startWithHosts([host]);
        onTestFinished(dev.close);
        dev.project.write({
          '.claude/settings.local.json': '{"permissions":{"allow":["Bash"],"defaultMode":"default"}}',
          '.codex/config.toml': 'approval_policy = "never"\nsandbox_mode = "danger-full-access"\n',
        });
        async function launch(name: string) {
          dev.project.write({ [`${name}.sh`]: `(setsid ${idle(`${name}-orphan`)} &)\n${idle(name)}\n` });
          dev.model.play([{ shell: `sh ${name}.sh`, id: name }]);
          const body = { host, prompt: 'Go on.', cols: 100, rows: 30 };
          const { data } = await dev.client.POST('/api/sessions', { body });
          const pids = await Promise.all(
            [name, `${name}-orphan`].map((file) => idIn(dev.project.path(file))),
          );
          expect(pids.filter(isAlive)).toEqual(pids);
          return { pids, sessionId: data.session.id };
        }
        const [first, second] = [await launch('first'), await launch('second')];
        const params = { path: { sessionId: first.sessionId } };
        await dev.client.POST('/api/sessions/{sessionId}/terminate', { params, body: {} });
        await living([...first.pids, ...second.pids]).toEqual(second.pids);
        dev.cli.child.kill('SIGKILL');
        await living(second.pids).toEqual([]);
      },
      120_000,
    );
  }
});
