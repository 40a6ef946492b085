import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { eventSource } from '../runtime/events/support.ts';
import { compiledPlugin } from '../runtime/plugin.ts';
import { configSource } from '../support/build.ts';
import { hasHost, realHosts } from '../support/hosts/copies.ts';
import { type Machine, openMachine, type SentRequest } from '../support/hosts/machine.ts';

// Each call is a write of a file whose name tells the guard what to do.
const guard = `({ canonical }) => { switch (/(\\w+)\\.(txt|ipynb)/.exec(JSON.stringify(canonical.payload.toolInput))[1]) {
  case 'allowed': return;
  case 'throws': throw new Error('Broken.');
  case 'loops': for (;;);
  case 'stalls': return new Promise((resolve) => setTimeout(resolve)).then(() => { for (;;); });
  case 'killed': process.kill(process.pid, 'SIGKILL');
  case 'cut': return { outcome: 'deny', reason: 'Forbidden 😀'.slice(0, -1) };
  default: return { outcome: 'deny', reason: 'Forbidden.' };
} }`;

const files = {
  'src/events/tool/before.ts': eventSource('tool.before', guard, "tools: ['file.write'], timeoutMs: 1000"),
  'src/events/prompt/submit.ts': eventSource(
    'prompt.submit',
    `({ native: { prompt } }) => {
      if (prompt === 'Throw.') throw new Error('Broken.');
      if (prompt === 'Die.') process.kill(process.pid, 'SIGKILL');
    }`,
    "onError: 'deny'",
  ),
  'src/events/session/start.ts': eventSource(
    'session.start',
    `({ canonical }) => process.getBuiltinModule('node:fs').appendFileSync('keys', canonical.idempotencyKey + '\\n')`,
  ),
};
const plugins = {
  standalone: compiledPlugin(files),
  shared: compiledPlugin({
    ...files,
    'agent-bundle.config.ts': configSource("hooks: { runtime: 'shared' }"),
  }),
};

const ownReason = (fault: string) => new RegExp(`The plugin .+notes.+ Its hook event:tool/before ${fault}`);
const hostReason = { claude: /(--plugin=|plugin:)notes.*blocking/, codex: /hook failed.*block/ };

const cases = realHosts.flatMap((host) => Object.keys(plugins).map((runtime) => [runtime, host]));

describe.for(cases)('a %s guard in %s', ([runtime, host]) => {
  if (!hasHost(host)) return void test.skip('needs the host');
  const refusals = {
    padded: /Forbidden/,
    cut: /Forbidden/,
    throws: ownReason('threw: Broken'),
    loops: ownReason('timed out'),
    stalls: hostReason[host],
    killed: hostReason[host],
  };
  const notebook = JSON.stringify({
    cells: [{ id: 'c', cell_type: 'code', source: '1' }],
    metadata: {},
    nbformat: 4,
    nbformat_minor: 5,
  });
  const args = {
    claude: ['--permission-mode', 'acceptEdits'],
    codex: ['-c', 'sandbox_mode="danger-full-access"'],
  }[host];
  const inProject = (name: string) => join(machine.project, name);
  let machine: Machine;
  const requests: SentRequest[] = [];

  beforeAll(async () => {
    machine = await openMachine(host);
    await machine.install(plugins[runtime].root);
    const write = (id: string) => ({
      id,
      write: { path: inProject(`${id}.txt`), text: 'x'.repeat(id === 'padded' ? 1_100_000 : 1) },
    });
    // The padded call comes last, since a host then wants to compact the conversation. A server that stalls or dies
    // answers no later call.
    const turns = [['throws', 'loops', 'allowed', 'cut', 'padded'], ['stalls'], ['killed']];
    for (const ids of turns) requests.push(...(await machine.run(ids.map(write), { args })).requests);
  }, 200_000);
  afterAll(() => machine.close());

  test.each(Object.entries(refusals))('holds, and says why: %s', (id, reason) => {
    expect(readdirSync(machine.project)).not.toContain(`${id}.txt`);
    expect(requests.map((request) => request.toolResult(id)).find(Boolean)).toMatch(reason);
  });

  test('lets the allowed write through', () => {
    expect(readdirSync(machine.project)).toContain('allowed.txt');
  });

  if (host === 'claude')
    test('holds for a notebook', async () => {
      const path = inProject('book.ipynb');
      writeFileSync(path, notebook);
      const turn = await machine.run(
        [
          { id: 'read', tool: 'Read', input: { file_path: path } },
          { id: 'edit', tool: 'NotebookEdit', input: { notebook_path: path, cell_id: 'c', new_source: '2' } },
        ],
        { args },
      );
      expect([readFileSync(path, 'utf8'), turn.requests[2]?.toolResult('edit')]).toEqual([
        notebook,
        expect.stringContaining('Forbidden'),
      ]);
    });

  test.each(['Throw.', 'Die.'])('keeps the prompt "%s" from the model', async (prompt) => {
    expect((await machine.run([], { prompt })).requests).toEqual([]);
  });

  test('gives each resume of a session a key of its own', async () => {
    const { sessionId } = await machine.run([]);
    writeFileSync(inProject('keys'), '');
    await machine.run([], { resume: sessionId });
    await machine.run([], { resume: sessionId });
    expect(new Set(readFileSync(inProject('keys'), 'utf8').trim().split('\n')).size).toBe(2);
  });
});
