import { once } from 'node:events';
import { chmodSync, closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { spawn } from '@lydell/node-pty';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { readSource } from '../../server/documents/source.ts';
import { manifestName } from '../../server/epochs/emitted-file.ts';
import { readEpochFile } from '../../server/epochs/inspect.ts';
import { sha256 } from '../../server/files/digest.ts';
import { createAccess } from '../../server/http/access.ts';
import { openInput } from '../../server/sessions/input.ts';
import { openSessions } from '../../server/sessions/service.ts';
import { Terminal } from '../../server/sessions/terminal.ts';
import { jsonBytes } from '../../server/trace/bounded-log.ts';
import { createRecorder } from '../../server/trace/recorder.ts';
import { send, sendBytes } from '../http/raw.ts';
import { pluginFiles, serverSource } from '../servers/plugin.ts';
import { testFolder } from '../support/build.ts';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/project.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { boundary, codesOf, nestedText, outcome, stated, times } from './page.ts';

describe('over HTTP', () => {
  const project = scratchFolder();
  const agentToken = 'a-token-that-is-long-enough-for-the-agent-api';
  let server: TestServer;
  beforeAll(async () => {
    const answers = `answers['tools/call'] = ({ arguments: { bytes } }) => {
  const answer = (text) => ({ content: [{ type: 'text', text }] });
  return answer('x'.repeat(bytes - JSON.stringify({ jsonrpc: '2.0', id: 1, result: answer('') }).length));
};`;
    project.write(pluginFiles({ notes: serverSource(answers) }));
    vi.stubEnv('AGENT_BUNDLE_AGENT_API_TOKEN', agentToken);
    server = await startServer(project, { agentApi: true }).finally(vi.unstubAllEnvs);
    await server.built();
  });
  afterAll(() => server?.close().finally(project.remove));

  async function post(path: string, body: string) {
    const headers = { ...server.headers, 'content-type': 'application/json' };
    return (await send(server.url, path, { method: 'POST', headers, body })).outcome;
  }
  const operations = '/api/mcp/sessions/mcp_00000000-0000-4000-8000-000000000000/operations';

  describe.each([
    ['A body that opens an App or carries its message', `/api/mcp/apps/ab_${'0'.repeat(32)}/messages`],
    ['A body that opens an App or carries its message', `${operations.replace('operations', 'apps')}`],
    ['A body with an invocation, a fixture or a Protocol operation', '/api/routes/invocations'],
    ['A body with an invocation, a fixture or a Protocol operation', '/api/fixtures'],
    ['A body with an invocation, a fixture or a Protocol operation', operations],
  ])('%#', (row, path) =>
    boundary(row, (bytes) => post(path, '{}'.padEnd(bytes)), [expect.stringMatching(/^400 /), '413 AB8010']),
  );

  boundary(
    'A request to the Agent API',
    async (bytes) => {
      const headers = {
        authorization: `Bearer ${agentToken}`,
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
      };
      const body = '{"jsonrpc":"2.0","id":1,"method":"ping"}'.padEnd(bytes);
      return (await send(server.url, '/mcp', { method: 'POST', headers, body })).outcome;
    },
    ['200', '413 AB8010'],
  );

  const openSession = async () =>
    (await server.client.POST('/api/mcp/sessions', { body: { serverName: 'notes' } })).data.session.id;

  test('Protocol sessions', async () => {
    const isOpen = async (id: string) =>
      (await server.client.GET('/api/mcp/sessions')).data.sessions.some((session) => session.id === id);
    const first = await openSession();
    await Promise.all(times(stated('Protocol sessions') - 1, openSession));
    expect(await isOpen(first)).toBe(true);
    await openSession();
    expect(await isOpen(first)).toBe(false);
  });

  boundary(
    "A body's depth",
    async (depth) => {
      const body = `{"operation":"tools/call","name":"echo","arguments":{"bytes":999,"a":${nestedText(depth - 2)}}}`;
      return post(`/api/mcp/sessions/${await openSession()}/operations`, body);
    },
    ['200', '400 AB8016'],
  );

  test("A request's headers", async () => {
    const status = async (bytes: number) => {
      const head = `GET /api/trace HTTP/1.1\r\nhost: ${new URL(server.url).host}\r\nconnection: close\r\nx: `;
      return /AB\d+/.exec(await sendBytes(server.url, `${head.padEnd(bytes - 4, 'x')}\r\n\r\n`))?.[0];
    };
    // Node leaves the punctuation out of its count.
    expect(await status(stated("A request's headers"))).not.toBe('AB8027');
    expect(await status(stated("A request's headers") + 64)).toBe('AB8027');
  });

  boundary(
    "A listed server's answer",
    async (bytes) => {
      const body = { routeId: 'tool:notes/echo', input: { bytes } };
      const { data } = await server.client.POST('/api/routes/invocations', { body });
      return codesOf(data.invocation.diagnostics);
    },
    [[], ['AB5223']],
  );

  test('`invoke` refuses an input that is too deep to send', async () => {
    const run = await runCli(
      project.root,
      'invoke',
      'tool:notes/echo',
      '--json',
      '--input',
      nestedText(50_000),
    );
    expect(run.stdout).toContain('AB8237');
  });
});

boundary(
  'One write to a terminal',
  (bytes) => {
    const terminal = new Terminal(spawn('cat', [], {}), { state: 'running' });
    return outcome(() => terminal.write('x'.repeat(bytes))).finally(() => terminal.terminate());
  },
  ['accepted', 'AB8261'],
);

boundary(
  'Input that its host has yet to read',
  (bytes) => {
    const fd = openSync(devNull, 'w');
    onTestFinished(() => closeSync(fd));
    return outcome(() => openInput({ fd, on() {} })('x'.repeat(bytes)));
  },
  ['accepted', 'AB8261'],
);

boundary(
  'Unused codes from `open`',
  (count) => {
    const access = createAccess('http://127.0.0.1:1', [], 'key');
    return access.redeem(times(count, () => access.createHandoff())[0].code);
  },
  [true, false],
);

boundary(
  "A route's source",
  async (length) => {
    const folder = testFolder();
    folder.write({ a: 'é'.repeat(length) });
    return (await readSource(folder.root, { key: 'a', source: 'a' })).truncated;
  },
  [false, true],
);

describe.each([
  ['Trace', 'A trace entry', 'trace', 'trace', { source: 'mcp', kind: 'a', summary: '', correlation: {} }],
  ['Logs', 'A log record', 'logs', 'log', { producer: 'mcp', kind: 'a', level: 'info', summary: '' }],
  ['Project events', undefined, 'events', 'event', { type: 'invalidation', payload: {} }],
])('%s', (row, itemRow, name, method, draft) => {
  function open() {
    const recorder = createRecorder('/project');
    const log = recorder[name];
    const add = (text: string) => recorder.reporter[method]({ context: {}, ...draft, details: { text } });
    return { log, add };
  }

  boundary(
    row,
    (count) => {
      const { log, add } = open();
      times(count, () => add(''));
      return log.replay(0).gap !== undefined;
    },
    [false, true],
  );
  boundary(
    [row, 1],
    (bytes) => {
      const { log } = open();
      for (const size of [bytes - 100, 100]) log.append(() => ({ a: 'x'.repeat(size - 8) }));
      return log.replay(0).gap !== undefined;
    },
    [false, true],
  );
  if (!itemRow) return;
  boundary(
    itemRow,
    (bytes) => {
      const { log, add } = open();
      add('');
      add(' '.repeat(bytes - jsonBytes(log.replay(0).items[0])));
      return log.replay(1).items[0].details.truncated;
    },
    [undefined, true],
  );
});

test('Ended terminals', async () => {
  const bin = testFolder();
  bin.write({ claude: '#!/bin/sh\n' });
  chmodSync(bin.path('claude'), 0o755);
  vi.stubEnv('PATH', bin.root);
  const sessions = openSessions({
    adoption: { onAdopted: () => () => {} },
    aliases: { onAttached: () => () => {}, resolve: String },
    installs: { status: () => ({ state: 'synced', epochId: 'a' }) },
    receipts: { environment: () => ({}) },
    recorder: createRecorder(bin.root),
    project: bin,
  });
  vi.unstubAllEnvs();
  onTestFinished(sessions.close);
  async function runToEnd() {
    const { id } = await sessions.launch({ host: 'claude', cols: 80, rows: 24 });
    await once(sessions.get(id), 'exit');
    return id;
  }
  const ids = [];
  const firstTwo = () => Promise.all(ids.slice(0, 2).map((id) => outcome(() => sessions.get(id))));
  // They are counted when another starts.
  while (ids.length <= stated('Ended terminals')) ids.push(await runToEnd());
  expect(await firstTwo()).toEqual(['accepted', 'accepted']);
  await runToEnd();
  expect(await firstTwo()).toEqual(['AB8262', 'accepted']);
});

boundary(
  'A file of the artifact',
  async (bytes) => {
    const folder = testFolder();
    const text = 'x'.repeat(bytes);
    folder.write({ a: text, [manifestName]: '{}' });
    const manifest = { files: [{ path: 'a', bytes, sha256: sha256(text) }], compiler: { provenance: [] } };
    const project = { lease: () => ({ root: folder.root, manifest, release() {} }) };
    return (await readEpochFile(project, 'epoch', 'a')).format;
  },
  ['text', 'too-large'],
);
