import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { scratchFolder } from '../../support/project.ts';
import { startServerProcess } from '../../support/server.ts';

/** A server with no SDK. It writes each call and cancellation to `calls.log`, and answers `slow` only when told. */
export const serverSource = `
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
const mimeType = 'text/html;profile=mcp-app';
const note = (line) => appendFileSync(process.env.CALLS, line + '\\n');
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const tool = (name, ui, rest) => ({ name, inputSchema: { type: 'object' }, _meta: { ui }, ...rest });
const tools = [
  tool('show', { resourceUri: 'ui://notes/board.html' }, { annotations: { readOnlyHint: true } }),
  tool('slow', { resourceUri: 'ui://notes/wait' }),
  tool('add', { resourceUri: 'ui://notes/form' }),
  tool('fail', { resourceUri: 'ui://notes/form' }),
  tool('ask', { resourceUri: 'ui://notes/ask' }),
  tool('secret', { visibility: ['model'] }),
  ...['release', 'big', 'crash'].map((name) => tool(name, { visibility: ['app'] })),
];
const csp = { connectDomains: ['https://api.example.com', 'http://plain.example.com'] };
const pages = {
  'ui://notes/board.html': { text: '\\ufeff<!doctype html><p>Board', _meta: { ui: { csp } } },
  'ui://notes/camera': { text: '<p>Camera', _meta: { ui: { permissions: { camera: {}, clipboardWrite: {} } } } },
  'ui://notes/plain': { text: '<p>Plain', mimeType: 'text/html' },
  'ui://notes/huge': { text: 'x'.repeat(2 * 1024 * 1024 + 1) },
};
const held = [];
const said = (text, rest) => ({ content: [{ type: 'text', text }], ...rest });
createInterface(process.stdin).on('line', (line) => {
  const { id, method, params, result: answered } = JSON.parse(line);
  const answer = (result) => send({ id, result });
  if (method === 'notifications/cancelled') note('cancelled');
  if (id === undefined) return;
  if (!method) return send({ id: Number(id.slice(1)), result: said(answered.action) });
  if (method === 'initialize')
    return answer({ protocolVersion: '2025-11-25', capabilities: { tools: {}, resources: {} }, serverInfo: { name: 'notes', version: '1' } });
  if (method === 'tools/list') return answer({ tools });
  if (method === 'resources/list') return answer({ resources: Object.keys(pages).map((uri) => ({ uri, name: uri, mimeType })) });
  if (method === 'resources/templates/list') return answer({ resourceTemplates: [] });
  if (method === 'resources/read') return answer({ contents: [{ uri: params.uri, mimeType, ...(pages[params.uri] ?? { blob: btoa('<p>Other') }) }] });
  if (method !== 'tools/call') return send({ id, error: { code: -32601, message: 'No such method' } });
  note(params.name);
  if (params.name === 'crash') process.exit(1);
  if (params.name === 'slow') return held.push(id);
  if (params.name === 'release') for (const late of held.splice(0)) send({ id: late, result: said('late') });
  if (params.name === 'ask') return send({ id: 'q' + id, method: 'elicitation/create', params: { message: 'Sure?', requestedSchema: { type: 'object', properties: {} } } });
  if (params.name === 'big') return answer(said('x'.repeat(300_000)));
  answer(said(params.name, { isError: params.name === 'fail', structuredContent: { input: params.arguments, spoofed: params._meta?.caller } }));
});
`;

/** A dev server on a project with that server as `notes`. */
export async function startAppServer() {
  const outside = scratchFolder();
  outside.write({ 'calls.log': '', 'server.mjs': serverSource });
  const uris = { board: 'board.html', wait: 'wait', form: 'form', ask: 'ask', hidden: 'hidden' };
  const apps = Object.fromEntries(
    Object.entries(uris).map(([name, path]) => [
      name,
      { entry: 'src/page.ts', resourceUri: `ui://notes/${path}` },
    ]),
  );
  const notes = {
    command: 'node',
    args: [outside.path('server.mjs')],
    env: { CALLS: outside.path('calls.log') },
  };
  const exposed = [
    'notes/board',
    'notes/ask',
    { app: 'notes/wait', allow: ['call-tool'] },
    { app: 'notes/form', tool: 'fail', input: { n: 1 } },
  ];
  const config = {
    plugin: { name: 'notes' },
    mcp: { servers: { notes: { ...notes, apps } } },
    web: { apps: exposed },
  };
  const server = await startServerProcess({
    'agent-bundle.config.ts': `export default ${JSON.stringify(config)};`,
    'src/page.ts': 'document.title = "Notes";',
  });
  const { artifact, build } = await server.built();
  if (artifact.state !== 'active') throw new Error(JSON.stringify(build.lastAttempt.diagnostics));
  return {
    ...server,
    calls: (name) =>
      readFileSync(outside.path('calls.log'), 'utf8')
        .split('\n')
        .filter((line) => line === name).length,
    close: () => server.close().finally(outside.remove),
  };
}

export const handshake = {
  appInfo: { name: 'test', version: '1' },
  appCapabilities: {},
  protocolVersion: '2026-01-26',
};

/** Stands where the page does: it follows the binding's stream, and posts what an App would. */
export function pageOf(client, opened) {
  const params = { path: { bindingId: opened.preview.bindingId } };
  const events = [];
  const following = new AbortController();
  const ended = (async () => {
    const options = { params, signal: following.signal };
    for await (const { data } of client.stream('/api/mcp/apps/{bindingId}/stream', options))
      if (data?.sequence) events.push(data);
  })();
  const all = (type) => events.filter((event) => event.type === type).map((event) => event[type]);
  const post = async (action, body?) =>
    (await client.POST(`/api/mcp/apps/{bindingId}/${action}`, { params, body })).data;
  const send = (message) => post('messages', { message: { jsonrpc: '2.0', ...message } });
  async function until(find) {
    await expect.poll(find, { interval: 5 }).toBeTruthy();
    return find();
  }
  const answer = (id) => until(() => all('message').find((message) => message.id === id && !message.method));
  const challenges = () => events.findLast(({ type }) => type === 'consent')?.challenges ?? [];
  let requests = 100;
  const page = {
    ...opened,
    events,
    ended,
    all,
    post,
    send,
    until,
    answer,
    challenges,
    told: () => all('message').filter(({ method }) => method?.startsWith('ui/notifications/tool-')),
    async request(method, params?) {
      const id = ++requests;
      await send({ id, method, params });
      return answer(id);
    },
    async decide(approved) {
      const challenge = await until(() => challenges()[0]);
      await post('consent', { challengeId: challenge.id, approved });
      await until(() => challenges()[0]?.id !== challenge.id);
      return challenge;
    },
    async approved(method, params) {
      return (await Promise.all([page.request(method, params), page.decide(true)]))[0];
    },
    async start() {
      await until(() => all('frame')[0]);
      await send({ method: 'ui/notifications/sandbox-proxy-ready', params: {} });
      const { result } = await page.request('ui/initialize', handshake);
      await send({ method: 'ui/notifications/initialized' });
      return result;
    },
    async leave() {
      following.abort();
      await client.DELETE('/api/mcp/apps/{bindingId}', { params });
    },
  };
  return page;
}
