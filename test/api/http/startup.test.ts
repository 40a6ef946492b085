import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../server/base/net/listen.ts';
import { scratchFolder, scratchProject } from '../../support/project.ts';
import { readLock, startServer, startServerProcess } from '../../support/server.ts';
import { open } from './raw.ts';

const lockPath = '.agent-bundle/dev.lock';

function newProject() {
  const project = scratchProject();
  onTestFinished(project.remove);
  return project;
}

async function started(...args: Parameters<typeof startServer>) {
  const server = await startServer(...args);
  onTestFinished(server.close);
  return server;
}

async function listening(port?: number) {
  const { server } = await listen(port);
  onTestFinished(() => void server.close());
  return { server, ...server.address() };
}

describe('ports and options', () => {
  test('the server binds 127.0.0.1, and steps past a busy default port', async () => {
    const [first, second] = [await listening(), await listening()];
    expect([first.address, second.address]).toEqual(['127.0.0.1', '127.0.0.1']);
    expect(Math.min(first.port, second.port)).toBeGreaterThanOrEqual(3100);
    expect(Math.max(first.port, second.port)).toBeLessThanOrEqual(3200);
  });

  test('a busy port that was asked for is refused, and no lock stays', async () => {
    const project = newProject();
    const { port } = await listening(0);
    const refusal = { code: 'AB8000', message: expect.stringContaining(`Port ${port}`) };
    await expect(startServer(project, { port })).rejects.toMatchObject(refusal);
    expect(existsSync(project.path(lockPath))).toBe(false);
  });

  const origins = [
    '*',
    'localhost:3000',
    'http://example.com',
    'http://localhost:3000/app',
    'http://a@localhost',
  ];
  test.each([
    ...[-1, 1.5, 65_536, Number.NaN].map((port) => ({ port })),
    ...[...origins, 'http://localhost:99999'].map((origin) => ({ workbenchDevOrigins: [origin] })),
  ])('%j is AB8000', async (options) => {
    await expect(startServer({}, options)).rejects.toMatchObject({ code: 'AB8000' });
  });

  test('a folder that is no project is left untouched', async () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    await expect(startServer(folder)).rejects.toMatchObject({ code: 'AB4000' });
    expect(readdirSync(folder.root)).toEqual([]);
  });
});

describe('the dev lock', () => {
  test('is owner-only, keeps a second server out, and goes when the process ends by itself', async () => {
    const project = newProject();
    const server = await startServerProcess(project);
    onTestFinished(server.close);
    const lock = readLock(project.root);
    expect(lock).toMatchObject({ version: 1, pid: server.child.pid, projectRoot: project.root });
    if (process.platform !== 'win32') {
      const modes = [lockPath, '.agent-bundle'].map((path) => statSync(project.path(path)).mode & 0o777);
      expect(modes).toEqual([0o600, 0o700]);
    }
    const refusal = { code: 'DEV_LOCK_HELD', message: expect.stringContaining(server.url) };
    await expect(startServer(project)).rejects.toMatchObject(refusal);
    expect(readLock(project.root)).toEqual(lock);

    // An open stream must not keep the process alive.
    (await open(server.url, '/api/trace/stream', { headers: server.headers })).on('error', () => {});
    await server.close();
    expect([server.child.exitCode, server.stderr()]).toEqual([0, '']);
    expect(existsSync(project.path(lockPath))).toBe(false);
  });

  test('of a killed server goes to exactly one of those that race for it', async () => {
    const project = newProject();
    const killed = await startServerProcess(project);
    killed.child.kill('SIGKILL');
    await killed.close();
    const results = await Promise.allSettled([1, 2, 3].map(() => startServerProcess(project)));
    const winners = results.flatMap(({ value }) => value ?? []);
    for (const winner of winners) onTestFinished(winner.close);
    expect(winners.map(({ child }) => child.pid)).toEqual([readLock(project.root).pid]);
    for (const { reason } of results) if (reason) expect(reason.message).toContain('DEV_LOCK_HELD');
  });

  test.each(['damaged', 'copied from another folder', 'naming a reused process id'])(
    'is reclaimed when it is %s',
    async (kind) => {
      const project = newProject();
      const { server, port } = await listening(0);
      await once(server.close(), 'close');
      const lock = { pid: process.pid, createdAt: '2026-01-15T09:30:00.000Z', projectRoot: project.root };
      const content = {
        damaged: '{"pid":',
        'copied from another folder': JSON.stringify({ ...lock, projectRoot: `${project.root} copy` }),
        'naming a reused process id': JSON.stringify({ ...lock, url: `http://127.0.0.1:${port}` }),
      }[kind];
      project.write({ [lockPath]: content });
      const { session } = await started(project);
      expect(readLock(project.root).url).toBe(session.url);
    },
  );

  test('comes back, with the browser key, when the work directory is deleted', async () => {
    const { project, built } = await started();
    await built();
    const lock = readLock(project.root);
    rmSync(project.path('.agent-bundle'), { recursive: true, maxRetries: 5 });
    await expect.poll(() => existsSync(project.path('.agent-bundle/browser-key.json'))).toBe(true);
    expect(readLock(project.root)).toEqual(lock);
  });
});
