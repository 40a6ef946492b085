import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../../client/index.ts';
import { repositoryRoot, scratchProject } from '../../support/project.ts';
import { isolatedEnvironment, startServerProcess, type TestServerProcess } from '../../support/server.ts';
import { patient } from './support.ts';

const request = { host: 'claude', cols: 80, rows: 24 } as const;
let server: TestServerProcess;
beforeAll(async () => {
  server = await startServerProcess();
});
afterAll(() => server?.close());

test.for([
  ...['', ' \n\t', '-', '--help', ' -p', 'a\0b'].map((prompt) => [{ prompt }, 400, 'AB8261']),
  ...[{ cols: 0 }, { rows: 501 }, { executable: 'sh' }, { args: [] }, { cwd: '.' }, { env: {} }].map(
    (change) => [change, 400, 'AB8261'],
  ),
  [{ prompt: 'No host is on this PATH.' }, 409, 'AB8263'],
  [{ host: 'cursor' }, 409, 'AB8263'],
])('a launch with %j gets %i %s', async ([change, status, code]) => {
  const { response, error } = await server.client.POST('/api/sessions', { body: { ...request, ...change } });
  expect([response.status, error.diagnostic.code]).toEqual([status, code]);
});

test('a package installed without its optional PTY module serves, and says AB8260', async () => {
  const { home, env } = isolatedEnvironment();
  const project = scratchProject();
  home.write({ 'node_modules/.keep': '' });
  for (const name of ['dist', 'package.json'])
    cpSync(join(repositoryRoot, name), home.path(name), { recursive: true });
  symlinkSync(join(repositoryRoot, 'node_modules/rolldown'), home.path('node_modules/rolldown'), 'junction');
  const child = spawn(process.execPath, [home.path('dist/cli.js'), 'dev', '--port', '0'], {
    cwd: project.root,
    env,
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGINT');
    await exited;
    home.remove();
    project.remove();
  });
  const client = await vi.waitFor(() => connect({ root: project.root }), patient);
  const { response, error } = await client.POST('/api/sessions', { body: request });
  expect([response.status, error.diagnostic.code]).toEqual([503, 'AB8260']);
  const { hosts } = (await client.GET('/api/sessions')).data;
  expect(hosts[0]).toMatchObject({ launchable: false, reason: expect.stringContaining('AB8260') });
});
