import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { testFolder } from '../../support/build.ts';
import { toolSource } from '../../support/project.ts';
import { eventSource } from '../events/support.ts';
import { compiledPlugin } from '../plugin.ts';
import { read, runRequests, statePlugin } from './support.ts';

const body = `async () => {
  const { state } = await (await import('agent-bundle/runtime')).agent();
  const add = (note) => state.dispatch('add', { note }, { idempotencyKey: String(note) });
  const { MANNER } = process.env;
  add(MANNER === 'refused' ? 1 : 'first');
  if (MANNER === 'chained') state.read().then(() => add('second'));
  if (MANNER === 'chained') add(2).catch(() => {});
  if (MANNER === 'throws') throw new Error('Broken.');
}`;

const plugin = compiledPlugin({
  ...statePlugin,
  'src/events/stop.ts': eventSource('stop', body),
  'src/events/session/end.ts': eventSource(
    'session.end',
    `({ state }) => {
    const { readFile } = process.getBuiltinModule('node:fs/promises');
    readFile('package.json').then(() => state.dispatch('add', { note: 'late' }, { idempotencyKey: 'late' }));
  }`,
  ),
  'src/cli/log.ts': `import { defineCommand } from 'agent-bundle/routes';\nexport default defineCommand({}, ${body});`,
  'src/scripts/plain.ts': `export default ${body};`,
  'src/scripts/rendered.tsx': `export default ${body};`,
  'src/mcp/notes/tools/log.ts': toolSource(body),
  // A client may end a server as soon as it has its answer.
  'call.mjs': `import worker from './artifact/mcp/notes.worker.mjs';
const { failure } = await worker.call({ routeId: 'tool:notes/log', signal: new AbortController().signal });
console.error(failure?.message);
process.exit(failure ? 1 : 0);`,
});

describe.each([
  ['a hook', ['artifact/hooks/stop.claude.cjs']],
  ['a command', ['artifact/bin/notes.mjs', 'log']],
  ['a plain script', ['artifact/scripts/plain.mjs']],
  ['a rendered script', ['artifact/scripts/rendered.mjs']],
  ['a tool', ['call.mjs']],
])('a dispatch that %s does not await', (_name, args) => {
  async function run(MANNER: string) {
    const env = { AGENT_BUNDLE_STATE_ROOT: testFolder().root, MANNER };
    const { status, stderr } = spawnSync(process.execPath, args, {
      cwd: plugin.project.root,
      env,
      input: '{}',
      encoding: 'utf8',
    });
    return { status, stderr, ...(await runRequests(plugin.root, env, [read])).answers[0].state };
  }

  test('is committed, with those that follow from it', async () => {
    expect(await run('chained')).toMatchObject({ status: 0, notes: ['first', 'second'] });
  });

  test('is committed though the route then throws', async () => {
    expect(await run('throws')).toMatchObject({ status: 1, notes: ['first'] });
  });

  test('fails the request if it is refused', async () => {
    expect(await run('refused')).toEqual({ status: 1, stderr: expect.stringContaining('AB4521'), notes: [] });
  });
});

test('a hook waits for a dispatch that follows a read which it did not await', async () => {
  const env = { AGENT_BUNDLE_STATE_ROOT: testFolder().root };
  const hook = readdirSync(`${plugin.root}/hooks`).find((name) => /end\.claude\.cjs$/.test(name));
  spawnSync(process.execPath, [`${plugin.root}/hooks/${hook}`], {
    cwd: plugin.project.root,
    env,
    input: '{}',
  });
  expect((await runRequests(plugin.root, env, [read])).answers).toMatchObject([{ revision: 1 }]);
});
