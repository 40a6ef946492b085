import type { Browser, Frame, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compileProject } from '../../server/compile/epochs/build.ts';
import { hasChromium, launchBrowser } from '../support/browser.ts';
import { scratchProject } from '../support/project.ts';

const host = 'http://127.0.0.1:4001';
const other = 'http://127.0.0.1:4002';
const awkward = '</script><!--<script>';
const greeting = {
  protocolVersion: '2026-01-26',
  hostInfo: { name: 'host', version: '1' },
  hostCapabilities: {},
  hostContext: { theme: 'dark', toolInfo: { tool: { name: 'list' } } },
};

describe.skipIf(!hasChromium)('agent-bundle/app, compiled and in a frame', () => {
  const project = scratchProject({
    'src/mcp/notes/apps/board.ts': `import { createAppClient } from 'agent-bundle/app';
      Object.assign(window, { createAppClient, awkward: ${JSON.stringify(awkward)} });`,
  });
  let browser: Browser;
  let page: Page;
  let app: Frame;
  let sibling: Frame;

  beforeAll(async () => {
    const [launched, { plugin }] = await Promise.all([launchBrowser(), compileProject(project)]);
    browser = launched;
    const body = plugin.files.find(({ path }) => path.endsWith('board.html')).content;
    page = await browser.newPage();
    const frames = `<iframe src="${other}/app"></iframe><iframe src="${host}/sibling"></iframe>
      <script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`;
    await page.route('**', (route) => {
      const pages = { '/': frames, '/app': body, '/sibling': '' };
      return route.fulfill({
        contentType: 'text/html',
        body: pages[new URL(route.request().url()).pathname],
      });
    });
    await page.goto(host);
    [app, sibling] = ['/app', '/sibling'].map((end) =>
      page.frames().find((frame) => frame.url().endsWith(end)),
    );
  });

  afterAll(async () => {
    await browser?.close();
    project.remove();
  });

  /** Resolves once the App's window has got the frame. */
  async function send(frame: object, from = page) {
    await app.evaluate(
      'void (arrived = new Promise((done) => addEventListener("message", done, { once: true })))',
    );
    await from.evaluate((data) => top.frames[0].postMessage({ jsonrpc: '2.0', ...data }, '*'), frame);
    await app.evaluate('arrived.then(() => {})');
  }

  async function take(method?: string) {
    const taken = await page.waitForFunction((wanted) => {
      const index = heard.findIndex((frame) => frame.method === (wanted ?? undefined));
      return index >= 0 && heard.splice(index, 1)[0];
    }, method);
    return taken.jsonValue();
  }

  const start = (code: string) =>
    app.evaluate(`void (outcome = ${code}.catch((error) => error.code ?? error.name))`);
  const outcome = () => app.evaluate('outcome');

  async function open(options = {}) {
    await app.evaluate((more) => {
      window.client?.dispose();
      window.client = createAppClient({ appInfo: { name: 'a', version: '1' }, ...more });
    }, options);
    await start('client.connect()');
    await send({ id: (await take('ui/initialize')).id, result: greeting });
    await take('ui/notifications/initialized');
  }

  async function call(options = '{}') {
    await start(`client.call('tool:notes/list', { a: 1 }, ${options})`);
    return take('tools/call');
  }

  test('takes the theme, reports its height, and keeps text that looks like HTML', async () => {
    await open();
    expect((await take('ui/notifications/size-changed')).params.height).toEqual(expect.any(Number));
    const state = '[document.documentElement.style.colorScheme, awkward]';
    expect(await app.evaluate(state)).toEqual(['dark', awkward]);
    await send({ method: 'ui/notifications/host-context-changed', params: { theme: 'light' } });
    expect(await app.evaluate(state)).toEqual(['light', awkward]);
    await send({ id: 'x', method: 'ui/resource-teardown' });
    expect(await take()).toEqual({ jsonrpc: '2.0', id: 'x', result: {} });
  });

  test('hears only strict JSON-RPC from its parent', async () => {
    await open({ targetOrigin: host });
    const { id, params } = await call();
    expect(params).toEqual({ name: 'list', arguments: { a: 1 } });
    const forged = { id, result: { structuredContent: 'forged' } };
    await send(forged, sibling);
    await send({ ...forged, jsonrpc: '1.0' });
    await send({ ...forged, id: String(id) });
    await send({ id, result: { structuredContent: { n: 1 } } });
    expect(await outcome()).toEqual({ n: 1 });
  });

  test('with a targetOrigin, a parent of another origin is neither told nor heard', async () => {
    await open();
    const { id } = await call();
    await start(`client.rebind({ targetOrigin: '${other}' })`);
    await send({ id: id + 1, result: greeting });
    await app.evaluate('client.dispose(); parent.postMessage({ method: "last" }, "*")');
    expect(await outcome()).toBe('disposed');
    await take('last');
    expect(await page.evaluate('heard.splice(0).map(({ method }) => method)')).not.toContain('ui/initialize');

    for (const origin of ['*', 'null', '', 'app://a', `${host}/`, 'https://*.a.com', 'a.com'])
      await expect(app.evaluate(`createAppClient({ targetOrigin: '${origin}' })`)).rejects.toThrow(
        'exact http',
      );
  });

  test('each failure has its code', async () => {
    await open();
    const error = (code) => ({ error: { code, message: 'No.' } });
    for (const [answer, code] of [
      [error(-32601), 'capability-unavailable'],
      [error(-32001), 'consent-required'],
      [error(-32602), 'rpc'],
      [{ result: { isError: true } }, 'rpc'],
      [{ result: {}, ...error(1) }, 'invalid-message'],
    ]) {
      await send({ id: (await call()).id, ...answer });
      expect(await outcome()).toBe(code);
    }
    await start("client.call('tool:other/list')");
    expect(await outcome()).toBe('capability-unavailable');
  });

  test.each([
    ['timeout', '{ timeoutMs: 1 }', '0'],
    ['aborted', '{ signal: (stopper = new AbortController()).signal }', 'stopper.abort()'],
    ['disposed', '{}', 'client.dispose()'],
    ['connection-rebound', '{}', 'void client.rebind()'],
  ])('a request that ends as %s is cancelled at the host', async (code, options, action) => {
    await open();
    const { id } = await call(options);
    await app.evaluate(action);
    expect(await outcome()).toBe(code);
    expect((await take('notifications/cancelled')).params).toEqual({ requestId: id });
    if (code === 'connection-rebound') expect((await take('ui/initialize')).id).toBeGreaterThan(id);
  });

  test('by default, only a request that the user has no part in runs out of time', async () => {
    await open();
    await app.evaluate(`realTimeout = setTimeout;
      void (setTimeout = (run, ms) => realTimeout(run, ms < 3_600_000 ? 0 : ms))`);
    const { id } = await call();
    const read = app.evaluate("client.request('resources/list').catch(({ code }) => code)");
    expect(await read).toBe('timeout');
    await app.evaluate('void (setTimeout = realTimeout)');
    await take('notifications/cancelled');
    await send({ id, result: { structuredContent: { n: 1 } } });
    expect(await outcome()).toEqual({ n: 1 });
  });

  test("the opening call reaches its own tool's listeners, late ones too, until a rebind", async () => {
    await open();
    await send({ method: 'ui/notifications/tool-input', params: { arguments: { a: 1 } } });
    await app.evaluate(`told = [];
      client.onToolInput('tool:notes/list', (input) => told.push(input));
      client.onToolResult('tool:notes/other', () => told.push('wrong'));
      client.onToolResult('tool:notes/list', (value) => told.push(value));
      client.onToolError('tool:notes/list', ({ message }) => told.push(message));
      client.onToolCancelled((event) => told.push(event));`);
    const result = (params) => send({ method: 'ui/notifications/tool-result', params });
    await result({ structuredContent: { n: 2, _renderedText: 'Two.' } });
    await result({ isError: true, content: [{ type: 'text', text: 'Broke.' }] });
    await send({ method: 'ui/notifications/tool-cancelled', params: { reason: 'user' } });
    await start('client.rebind()');
    await send({ method: 'ui/notifications/tool-cancelled', params: { reason: 'stale' } });
    expect(await app.evaluate('told')).toEqual([{ a: 1 }, { n: 2 }, 'Broke.', { reason: 'user' }]);
  });
});
