import { existsSync } from 'node:fs';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { runProcess } from '../../../server/base/processes/runner.ts';
import { scratchFolder } from '../../support/project.ts';
import { isAlive, spawnGrandchild } from './support.ts';

const folder = scratchFolder();
afterAll(folder.remove);
afterEach(() => void vi.unstubAllEnvs());

const node = (script: string, options = {}) =>
  runProcess({
    command: process.execPath,
    args: ['-e', script],
    cwd: folder.root,
    timeoutMs: 50_000,
    ...options,
  });

test('gives a process its stdin, and reports its output and exit code', async () => {
  const script = 'process.stdin.pipe(process.stdout); console.error(process.cwd()); process.exitCode = 3';
  expect(await node(script, { stdin: 'héllo' })).toEqual({
    ending: 'exited',
    exitCode: 3,
    signal: null,
    stdout: 'héllo',
    stderr: `${folder.root}\n`,
    truncated: false,
  });
});

test('a process may leave its stdin unread', async () => {
  expect(await node('', { stdin: 'x'.repeat(4_000_000) })).toMatchObject({ exitCode: 0 });
});

test('caps output between characters, and lets the process finish', async () => {
  const result = await node("process.stdout.write('é'.repeat(1e6))", { maxOutputBytes: 5 });
  expect(result).toMatchObject({ stdout: 'éé', truncated: true, exitCode: 0 });
});

test('withholds the Agent API token', async () => {
  vi.stubEnv('AGENT_BUNDLE_AGENT_API_TOKEN', 'secret');
  vi.stubEnv('NOTES_SETTING', 'kept');
  const { stdout } = await node(
    'console.log(process.env.AGENT_BUNDLE_AGENT_API_TOKEN, process.env.NOTES_SETTING)',
  );
  expect(stdout).toBe('undefined kept\n');
});

test('rejects when the command does not exist', async () => {
  await expect(node('', { command: folder.path('missing') })).rejects.toMatchObject({ code: 'ENOENT' });
});

test('ends a process at its deadline', async () => {
  expect(await node('for (;;);', { timeoutMs: 100 })).toMatchObject({ ending: 'timeout', exitCode: null });
});

test('an abort ends even a process that ignores SIGTERM', async () => {
  const controller = new AbortController();
  const script =
    "process.on('SIGTERM', () => {}); fs.writeFileSync('ready', ''); setInterval(() => {}, 1000)";
  const result = node(script, { signal: controller.signal });
  await expect.poll(() => existsSync(folder.path('ready'))).toBe(true);
  controller.abort();
  expect(await result).toMatchObject({ ending: 'aborted', signal: 'SIGKILL' });
});

test('ends what a process left running', async () => {
  const { stdout, ending } = await node(`${spawnGrandchild()} console.log(String(grandchild.pid))`);
  expect(ending).toBe('exited');
  expect(stdout).toMatch(/^\d+\n$/);
  await expect.poll(() => isAlive(Number(stdout))).toBe(false);
});

test('does not wait for a daemon that holds its pipes', async () => {
  const { stdout } = await node(`${spawnGrandchild('detached: true')} console.log(String(grandchild.pid))`);
  expect(stdout).toMatch(/^\d+\n$/);
  expect(isAlive(Number(stdout))).toBe(true);
  process.kill(Number(stdout), 'SIGKILL');
});
