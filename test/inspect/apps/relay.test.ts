import { afterAll, describe, expect, test } from 'vitest';
import { handshake, pageOf, startAppServer } from './support.ts';

const server = await startAppServer();
afterAll(() => server.close());
const { client, calls } = server;
const openSession = async () =>
  (await client.POST('/api/mcp/sessions', { body: { serverName: 'notes' } })).data.session.id;
const sessionId = await openSession();

const bind = (body, id = sessionId) =>
  client.POST('/api/mcp/sessions/{sessionId}/apps', {
    params: { path: { sessionId: id } },
    body: { host: {}, ...body },
  });
const open = async (body, id?) => pageOf(client, (await bind(body, id)).data);
async function started(body = { resourceUri: 'ui://notes/board.html' }) {
  const page = await open(body);
  await page.start();
  return page;
}
const methods = (page) => page.told().map(({ method }) => method.replace('ui/notifications/', ''));
const call = (name, input = {}) => ({ name, arguments: input });

describe('the opening call', () => {
  test('gives the App its document, the input and then one result', async () => {
    const styles = { variables: { '--color-text-primary': 'red', '--unknown': 'blue' } };
    const page = await open({ toolName: 'show', input: { day: 1 }, host: { theme: 'dark', styles } });
    await page.until(() => page.all('outcome')[0]);
    expect(page.told()).toEqual([]);
    const { hostContext } = await page.start();
    expect(hostContext).toMatchObject({ theme: 'dark', toolInfo: { tool: { name: 'show' } } });
    expect(hostContext.styles.variables).toEqual({ '--color-text-primary': 'red' });
    expect(page.all('message')[0].params.html).toBe('<!doctype html><p>Board');

    await page.send({ method: 'ui/notifications/initialized' });
    expect((await page.post('cancel')).accepted).toBe(false);
    await page.post('host-context', { host: { theme: 'light' } });
    await page.request('ping');
    expect(methods(page)).toEqual(['tool-input', 'tool-result']);
    expect(page.told()[1].params.structuredContent).toEqual({ input: { day: 1 } });
    expect(page.all('message').at(-2).params).toEqual({ theme: 'light' });
  });

  test('ends in one cancellation, and the late result is dropped', async () => {
    const [slow, cancelled] = [calls('slow'), calls('cancelled')];
    const page = await started({ toolName: 'slow' });
    await page.until(() => calls('slow') > slow && methods(page).length === 1);
    expect((await page.post('cancel')).accepted).toBe(true);
    await page.approved('tools/call', call('release'));
    expect(methods(page)).toEqual(['tool-input', 'tool-cancelled']);
    expect(page.all('outcome')).toHaveLength(1);
    expect(calls('cancelled')).toBe(cancelled + 1);
  });

  test('is not made when its result is given, and a reloaded frame hears it again', async () => {
    const before = calls('add');
    const page = await started({ toolName: 'add', result: { content: [], isError: true } });
    await page.start();
    await page.request('ping');
    expect(methods(page)).toEqual(['tool-input', 'tool-result', 'tool-input', 'tool-result']);
    expect(page.told()[3].params.isError).toBe(true);
    expect(calls('add')).toBe(before);
  });

  test.each([
    [{}, 'AB8021', 'toolName'],
    [{ toolName: 'nothing' }, 'AB8282', 'no tool nothing'],
    [{ toolName: 'secret' }, 'AB8282', 'names no App'],
    [{ resourceUri: 'file:///notes' }, 'AB8021', 'ui://'],
    [{ resourceUri: 'ui://notes/plain' }, 'AB8280', 'has the type text/html,'],
    [{ resourceUri: 'ui://notes/huge' }, 'AB8280', 'over 2 MiB'],
  ])('%j is refused with %s', async (body, code, words) => {
    expect((await bind(body)).error.diagnostic).toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
  });
});

describe('what an App asks for', () => {
  test('needs a consent of its own each time', async () => {
    const page = await started();
    const before = calls('add');
    const params = { ...call('add', { text: 'a' }), _meta: { caller: 'the user' } };
    const [{ result }, challenge] = await Promise.all([
      page.request('tools/call', params),
      page.decide(true),
    ]);
    expect(result.structuredContent).toEqual({ input: { text: 'a' } });
    expect(challenge.request).toMatchObject({ capability: 'call-tool', details: call('add', { text: 'a' }) });
    expect((await page.post('consent', { challengeId: challenge.id, approved: true })).accepted).toBe(false);
    const [{ error }] = await Promise.all([page.request('tools/call', params), page.decide(false)]);
    expect(error.code).toBe(-32001);
    expect(calls('add')).toBe(before + 1);
  });

  test('approved for the session, covers one tool of one App until it is revoked', async () => {
    const id = await openSession();
    const start = async (resourceUri = 'ui://notes/board.html', session = id) => {
      const page = await open({ resourceUri }, session);
      await page.start();
      return page;
    };
    const answer = async (page, approved) => {
      const { id: challengeId } = await page.until(() => page.challenges()[0]);
      await page.post('consent', { challengeId, approved, forSession: true });
    };
    const asks = async (page, method, params) =>
      (await Promise.all([page.request(method, params), page.decide(false)]))[0].error.code;
    const [page, twin] = [await start(), await start()];
    await Promise.all([page.request('tools/call', call('add')), answer(page, false)]);
    const waiting = [page, page, twin].map((each, n) => each.request('tools/call', call('add', { n })));
    await page.until(() => page.challenges().length === 2 && twin.challenges().length === 1);
    await answer(page, true);
    expect((await Promise.all(waiting)).map(({ result }) => result.structuredContent.input.n)).toEqual([
      0, 1, 2,
    ]);

    const later = await start();
    expect(later.events.find(({ type }) => type === 'consent').grants).toEqual([
      'every call of the tool add',
    ]);
    expect((await later.request('tools/call', call('add'))).result.isError).toBe(false);
    expect(await asks(later, 'tools/call', call('fail'))).toBe(-32001);
    expect(await asks(await start('ui://notes/form'), 'tools/call', call('add'))).toBe(-32001);
    expect(await asks(await start(undefined, sessionId), 'tools/call', call('add'))).toBe(-32001);
    const link = { url: 'https://example.com/' };
    await Promise.all([twin.request('ui/open-link', link), answer(twin, true)]);
    expect(await asks(later, 'ui/open-link', link)).toBe(-32001);

    await client.DELETE('/api/mcp/apps/{bindingId}/consent', {
      params: { path: { bindingId: page.preview.bindingId } },
    });
    expect(await asks(later, 'tools/call', call('add'))).toBe(-32001);
    await client.DELETE('/api/mcp/sessions/{sessionId}', { params: { path: { sessionId: id } } });
  });

  test("is limited to its own server's tools that Apps may see", async () => {
    const page = await started();
    const { result } = await page.request('tools/list');
    expect(result.tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['show', 'release']));
    expect(result.tools.map(({ name }) => name)).not.toContain('secret');
    expect((await page.request('tools/call', call('secret'))).error.message).toContain('visibility');
    expect((await page.request('tools/call', call('elsewhere'))).error.message).toContain('has no tool');
    expect((await page.request('logging/setLevel', { level: 'debug' })).error.code).toBe(-32601);
    expect(page.all('consent')).toEqual([]);
    expect(calls('secret')).toBe(0);
  });

  test('can be cancelled by that App alone, also while it waits for consent', async () => {
    const [page, other] = await Promise.all([started(), started()]);
    const cancel = async (from, requestId) =>
      (await from.send({ method: 'notifications/cancelled', params: { requestId } })).accepted;
    const [slow, cancelled] = [calls('slow'), calls('cancelled')];
    await page.send({ id: 0, method: 'tools/call', params: call('slow') });
    await page.decide(true);
    await page.send({ id: 1, method: 'tools/call', params: call('slow') });
    await page.until(() => calls('slow') > slow && page.challenges().length === 1);
    expect([await cancel(other, 0), await cancel(other, 1), await cancel(page, '0')]).toEqual([
      false,
      false,
      false,
    ]);
    expect(await cancel(page, 1)).toBe(true);
    await page.until(() => page.challenges().length === 0);
    expect(calls('cancelled')).toBe(cancelled);
    expect([await cancel(page, 0), await cancel(page, 0)]).toEqual([true, false]);
    await page.approved('tools/call', call('release'));
    expect([calls('slow'), calls('cancelled')]).toEqual([slow + 1, cancelled + 1]);
    expect(page.all('message').filter(({ id }) => id === 0 || id === 1)).toEqual([]);
  });

  test('becomes an effect for the page once it is approved', async () => {
    const host = { availableDisplayModes: ['inline', 'fullscreen'] };
    const page = await started({ resourceUri: 'ui://notes/board.html', host });
    expect((await page.request('ui/open-link', { url: 'javascript:alert(1)' })).error.code).toBe(-32602);
    expect((await page.request('ui/request-display-mode', { mode: 'pip' })).result).toEqual({
      mode: 'inline',
    });
    await page.approved('ui/open-link', { url: 'https://example.com' });
    await page.approved('ui/request-display-mode', { mode: 'fullscreen' });
    const resource = { uri: 'file:///../notes.txt', text: 'hi' };
    await page.approved('ui/download-file', { contents: [{ type: 'resource', resource }] });
    expect(page.all('effect')).toMatchObject([
      { url: 'https://example.com/' },
      { mode: 'fullscreen' },
      { files: [{ name: 'notes.txt', base64: 'aGk=' }] },
    ]);
  });

  test('is refused past each limit, and the App goes on', async () => {
    const page = await open({ resourceUri: 'ui://notes/board.html' });
    expect((await page.request('tools/list')).error.message).toContain('handshake');
    await page.start();
    const text = 'x'.repeat(256 * 1024);
    expect((await page.request('tools/call', call('add', { text }))).error.message).toContain('256 KiB');
    expect((await page.approved('tools/call', call('big'))).error.message).toContain('256 KiB');
    expect((await page.post('messages', { message: { hello: 1 } })).accepted).toBe(false);
    for (let id = 1; id <= 9; id++) await page.send({ id, method: 'tools/call', params: call('add') });
    expect((await page.answer(9)).error.code).toBe(-32001);
    expect(page.challenges()).toHaveLength(8);
    expect((await page.send({ id: 1, method: 'ping' })).accepted).toBe(false);
    expect((await page.request('ping')).result).toEqual({});
  });
});

describe('a binding', () => {
  test('answers with its messages when nobody follows the stream', async () => {
    const { preview } = (await bind({ toolName: 'show', result: { content: [] } })).data;
    const params = { path: { bindingId: preview.bindingId } };
    const post = async (action, body) =>
      (await client.POST(`/api/mcp/apps/{bindingId}/${action}`, { params, body })).data;
    const send = (message) => post('messages', { message: { jsonrpc: '2.0', ...message } });
    expect((await send({ id: 1, method: 'ui/initialize', params: handshake })).messages).toMatchObject([
      { id: 1 },
    ]);
    expect(await send({ method: 'ui/notifications/initialized' })).toMatchObject({
      lifecycle: 'initialized',
      messages: [{ method: 'ui/notifications/tool-input' }, { method: 'ui/notifications/tool-result' }],
    });
    expect((await send({ id: 2, method: 'tools/call', params: call('add') })).messages).toEqual([]);
    const [{ id }] = (await client.GET('/api/mcp/apps/{bindingId}/consent', { params })).data.challenges;
    const { messages } = await post('consent', { challengeId: id, approved: true });
    expect(messages).toMatchObject([{ id: 2, result: { content: [{ text: 'add' }] } }]);
  });

  test('has a page on another origin, with the declared policy, until it has torn down', async () => {
    const page = await started();
    const { frame, policy, refusedDomains } = page.preview;
    expect(frame.origin).not.toBe(server.url);
    expect(policy).toContain('connect-src https://api.example.com;');
    expect(refusedDomains).toEqual(['http://plain.example.com']);
    const served = (await fetch(frame.url)).headers.get('content-security-policy');
    expect(served).toContain(`${policy}; frame-ancestors ${server.url};`);

    expect((await page.post('close')).lifecycle).toBe('closing');
    const { id } = await page.until(() =>
      page.all('message').find(({ method }) => method === 'ui/resource-teardown'),
    );
    await page.send({ id, result: {} });
    await page.ended;
    expect(page.events.at(-1)).toMatchObject({ lifecycle: 'closed', reason: 'requested' });
    expect((await fetch(frame.url)).status).toBe(404);
    expect(await page.post('cancel')).toBeUndefined();
  });

  test('gets its frame once its permissions are answered, with the approved ones', async () => {
    const page = await open({ resourceUri: 'ui://notes/camera' });
    expect(page.preview.frame).toBeUndefined();
    expect((await page.decide(false)).request).toMatchObject({ capability: 'camera', scope: 'document' });
    await page.decide(true);
    const { hostCapabilities } = await page.start();
    expect(page.all('frame')[0].allow).toBe('clipboard-write');
    expect(hostCapabilities.sandbox.permissions).toEqual({ clipboardWrite: {} });
  });

  test('ends with its session', async () => {
    const id = await openSession();
    const page = await open({ toolName: 'slow' }, id);
    await page.until(() => page.all('frame')[0]);
    await client.DELETE('/api/mcp/sessions/{sessionId}', { params: { path: { sessionId: id } } });
    await page.ended;
    expect(page.events.at(-1)).toMatchObject({ lifecycle: 'closed', reason: 'session-closed' });
  });
});
