import { spawn } from '@lydell/node-pty';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serializedBytes } from '../../server/base/diagnostics/json.ts';
import { createAccess } from '../../server/base/net/access.ts';
import { createRecorder } from '../../server/base/trace/recorder.ts';
import { readSource } from '../../server/invoke/documents/source.ts';
import { openInput } from '../../server/live/terminals/input.ts';
import { Terminal } from '../../server/live/terminals/terminal.ts';
import { send, sendBytes } from '../api/http/raw.ts';
import { pluginFiles, serverSource } from '../invoke/mcp/plugin.ts';
import { testFolder } from '../support/build.ts';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/project.ts';
import { startServerProcess, type TestServerProcess } from '../support/server.ts';
import { boundary, codesOf, nestedText, outcome, stated, times } from './page.ts';

describe('over HTTP', () => {
  const project = scratchFolder();
  const agentToken = 'a-token-that-is-long-enough-for-the-agent-api';
  let server: TestServerProcess;
  beforeAll(async () => {
    const answers = `answers['tools/call'] = ({ arguments: { bytes } }) => {
  const answer = (text) => ({ content: [{ type: 'text', text }] });
  return answer('x'.repeat(bytes - JSON.stringify({ jsonrpc: '2.0', id: 1, result: answer('') }).length));
};`;
    project.write(pluginFiles({ notes: serverSource(answers) }));
    const shown = stated('A file of the artifact');
    for (const bytes of [shown, shown + 1]) project.write({ [`${bytes}.txt`]: 'x'.repeat(bytes) });
    server = await startServerProcess(
      project,
      { agentApi: true },
      { AGENT_BUNDLE_AGENT_API_TOKEN: agentToken },
    );
    await server.built();
  });
  afterAll(() => server?.close().finally(project.remove));

  async function post(path: string, body: string) {
    const headers = { ...server.headers, 'content-type': 'application/json' };
    return (await send(server.url, path, { method: 'POST', headers, body })).outcome;
  }
  const operations = '/api/mcp/sessions/mcp_00000000-0000-4000-8000-000000000000/operations';

  const padded = (path: string) => (bytes: number) => post(path, '{}'.padEnd(bytes));
  const readOrNot = [expect.stringMatching(/^400 /), '413 AB8010'];

  boundary('A body', padded('/api/project/rebuild'), ['200', '413 AB8010']);
  describe.each([`/api/mcp/apps/ab_${'0'.repeat(32)}/messages`, operations.replace('operations', 'apps')])(
    '%s',
    (path) => boundary('A body that opens an App or carries its message', padded(path), readOrNot),
  );
  describe.each(['/api/routes/invocations', '/api/fixtures', operations])('%s', (path) =>
    boundary('A body with an invocation, a fixture or a Protocol operation', padded(path), readOrNot),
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

  boundary(
    "A body's depth",
    async (depth) => {
      const body = `{"operation":"tools/call","name":"echo","arguments":{"bytes":999,"a":${nestedText(depth - 2)}}}`;
      return post(`/api/mcp/sessions/${await openSession()}/operations`, body);
    },
    ['200', '400 AB8016'],
  );

  boundary(
    "A request's headers",
    async (bytes) => {
      const path = '/api/trace';
      const headers = Object.entries({
        ...server.headers,
        host: new URL(server.url).host,
        connection: 'close',
      });
      const padding = 'x'.repeat(bytes - [path, ...headers.flat(), 'x'].join('').length);
      const lines = [...headers, ['x', padding]].map((header) => `${header.join(': ')}\r\n`).join('');
      const answer = await sendBytes(server.url, `GET ${path} HTTP/1.1\r\n${lines}\r\n`);
      return /AB8027/.exec(answer)?.[0] ?? answer.split(' ')[1];
    },
    ['200', 'AB8027'],
  );

  boundary(
    'A file of the artifact',
    async (bytes) => {
      const epochId = (await server.built()).artifact.activeEpoch.id;
      const params = { path: { epochId }, query: { path: `${bytes}.txt` } };
      return (await server.client.GET('/api/artifacts/epochs/{epochId}/file', { params })).data.format;
    },
    ['text', 'too-large'],
  );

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
    const pty = spawn('sleep', ['60'], {});
    onTestFinished(() => pty.kill());
    return outcome(() => openInput(pty)('x'.repeat(bytes)));
  },
  ['accepted', 'AB8261'],
);

boundary(
  'Output kept for a terminal',
  async (bytes) => {
    const script = `process.stdout.write('first'.padEnd(${bytes - 1}, 'x') + '!'); setInterval(() => {}, 1000)`;
    const terminal = new Terminal(spawn(process.execPath, ['-e', script], { env: {} }), { state: 'running' });
    onTestFinished(async () => void (await terminal.terminate()));
    async function readToEnd() {
      let text = '';
      for await (const { data = '' } of terminal.follow(new AbortController().signal)) {
        text += atob(data);
        if (text.endsWith('!')) return text;
      }
    }
    await readToEnd();
    return (await readToEnd()).slice(0, 5);
  },
  ['first', 'irstx'],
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

/** The three tries of one of the recorder's logs. */
function recorded(name: string, method: string, draft: object) {
  function open() {
    const recorder = createRecorder('/project');
    const add = (text: string) => recorder.reporter[method]({ context: {}, ...draft, details: { text } });
    return { log: recorder[name], add };
  }
  return {
    hasGapAtCount(count: number) {
      const { log, add } = open();
      times(count, () => add(''));
      return log.replay(0).gap !== undefined;
    },
    hasGapAtBytes(bytes: number) {
      const { log } = open();
      for (const size of [bytes - 100, 100]) log.append(() => ({ a: 'x'.repeat(size - 8) }));
      return log.replay(0).gap !== undefined;
    },
    isCut(bytes: number) {
      const { log, add } = open();
      add('');
      add(' '.repeat(bytes - serializedBytes(log.replay(0).items[0])));
      return log.replay(1).items[0].details.truncated === true;
    },
  };
}

const trace = recorded('trace', 'trace', { source: 'mcp', kind: 'a', summary: '', correlation: {} });
boundary('Trace', trace.hasGapAtCount, [false, true]);
boundary(['Trace', 1], trace.hasGapAtBytes, [false, true]);
boundary('A trace entry', trace.isCut, [false, true]);

const logs = recorded('logs', 'log', { producer: 'mcp', kind: 'a', level: 'info', summary: '' });
boundary('Logs', logs.hasGapAtCount, [false, true]);
boundary(['Logs', 1], logs.hasGapAtBytes, [false, true]);
boundary('A log record', logs.isCut, [false, true]);

const events = recorded('events', 'event', { type: 'invalidation', payload: {} });
boundary('Project events', events.hasGapAtCount, [false, true]);
boundary(['Project events', 1], events.hasGapAtBytes, [false, true]);
