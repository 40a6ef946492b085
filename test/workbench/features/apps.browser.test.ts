import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, launchBrowser, textOf, Workbench } from '../../support/browser.ts';
import { cliPath, startCli } from '../../support/cli.ts';
import { repositoryRoot, scratchProject } from '../../support/project.ts';
import { isolatedEnvironment, startServerProcess, type TestServerProcess } from '../../support/server.ts';
import { appIn, counterPlugin } from '../apps-plugin.ts';

const sandboxRequest = /^A request for http:\/\/127\.0\.0\.1:\d+\/[\w-]{20,}$/;

let browser: Browser;

/** The test fails if the page has any fault but the `expected` ones. */
async function open(url: string, expected?: RegExp) {
  const workbench = await Workbench.open(browser, url);
  onTestFinished(async () => {
    await workbench.close();
    expect(workbench.faults.filter((fault) => !sandboxRequest.test(fault) && !expected?.test(fault))).toEqual(
      [],
    );
  });
  return workbench;
}

const linkTo = ({ openUrl }: TestServerProcess, path: string) =>
  `${new URL(path, openUrl)}${path.includes('?') ? '&' : '?'}${new URL(openUrl).searchParams}`;
const statusOf = (page: Page) => textOf(page.getByRole('status', { name: 'App status' }));
const toldTo = (page: Page) => expect.poll(() => appIn(page).locator('ol li').allInnerTexts());
const consentOn = (page: Page) => page.getByRole('dialog', { name: 'Consent' });
const choose = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });
/** Runs an expression as the App's own code. */
const asApp = (page: Page, code: string) =>
  appIn(page)
    .locator('body')
    .evaluate((_, source) => new Function(`return ${source}`)(), code);

describe.skipIf(!hasChromium)('Apps in a browser', () => {
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  describe('an App written on ext-apps, in a plain plugin', () => {
    let counter: Awaited<ReturnType<typeof counterPlugin>>;
    let server: TestServerProcess;
    beforeAll(async () => {
      counter = await counterPlugin();
      server = await startServerProcess(counter.plugin);
      await server.built();
    });
    afterAll(() => server?.close().finally(counter.remove));

    async function openLeaf(tool: string, expected?: RegExp) {
      counter.forgetCalls();
      const workbench = await open(linkTo(server, `/routes/mcp/counter/app/panel?tool=${tool}`), expected);
      await choose(workbench.page, 'Launch', 'Claude');
      return workbench;
    }

    test('gets its input and result, asks for consent, and follows the switches', async () => {
      const workbench = await openLeaf('add');
      const { page } = workbench;
      await workbench.field('by').fill('2');
      await workbench.button('Call').click();
      await toldTo(page).toEqual(['input {"by":2}', 'result Claude counts 2']);
      await statusOf(page).toMatch(/Completed\s+App connected/);

      await appIn(page).getByRole('button').click();
      await textOf(consentOn(page)).toMatch(/Call the tool add[\s\S]*"by": 10/);
      await workbench.button('Deny').click();
      await toldTo(page).toContain('error -32001');
      expect(counter.calls()).toEqual(['add']);
      await appIn(page).getByRole('button').click();
      await workbench.button('Approve').click();
      await toldTo(page).toContain('answer Claude counts 12');

      await workbench.button('Show the App in the dark theme').click();
      await workbench.surface('Phone').check();
      await textOf(appIn(page).getByRole('status')).toBe('dark inline 360');
      expect(await asApp(page, 'innerWidth')).toBe(360);
      const asked = asApp(page, `app.requestDisplayMode({ mode: 'fullscreen' })`);
      await workbench.button('Approve').click();
      expect(await asked).toEqual({ mode: 'fullscreen' });
      await workbench.button('Leave full screen').click();
      await textOf(appIn(page).getByRole('status')).toBe('dark inline 360');

      const file = `{ type: 'resource', resource: { uri: 'file:///count.txt', text: 'zwölf' } }`;
      const saved = Promise.all([
        page.waitForEvent('download'),
        asApp(page, `app.downloadFile({ contents: [${file}] })`),
      ]);
      await workbench.button('Approve').click();
      const [download] = await saved;
      expect([download.suggestedFilename(), await readText(await download.createReadStream())]).toEqual([
        'count.txt',
        'zwölf',
      ]);

      await page.getByRole('listbox', { name: 'Bridge messages' }).press('Home');
      await textOf(page.getByRole('region', { name: 'Message' })).toContain('sandbox-proxy-ready');
      await expectAccessible(page);

      await choose(page, 'Launch', 'Codex');
      await workbench.button('Call').click();
      await toldTo(page).toEqual(['input {"by":2}', 'result Codex counts 2']);
    });

    test('submits a form, and Policy names all that the sandbox blocks', async () => {
      const workbench = await openLeaf('read', /Content Security Policy|sandbox/);
      const { page } = workbench;
      await workbench.button('Call').click();
      await statusOf(page).toContain('App connected');
      const html = `<form onsubmit="event.preventDefault(); this.append('Sent')"><input aria-label="Kept"></form>
        <a href="https://link.test/" target="_blank" onclick="return false">Handled</a>
        <form action="https://form.test/" onsubmit="event.stopPropagation()"><input aria-label="Sent away"></form>
        <form><input aria-label="Unhandled"></form>
        <dialog><form method="dialog"><button value="yes">Yes</button></form></dialog>
        <a href="https://link.test/" target="_blank">Away</a>`;
      await asApp(page, `document.body.insertAdjacentHTML('afterbegin', ${JSON.stringify(html)})`);
      await appIn(page).getByLabel('Kept').press('Enter');
      await textOf(appIn(page).locator('form').first()).toBe('Sent');
      await appIn(page).getByText('Handled').click();
      await asApp(page, 'app.listServerResources()');
      await page.getByRole('tab', { name: /^Policy/ }).click();
      const panel = page.getByRole('tabpanel', { name: /^Policy/ });
      expect(await panel.innerText()).not.toMatch(/blocked (a link|the sending)/);

      expect(
        await asApp(page, `[alert(1), confirm(1), prompt(1), print(), open('https://link.test/')]`),
      ).toEqual([undefined, false, null, undefined, null]);
      await asApp(
        page,
        `Object.assign(document.createElement('a'), { href: 'data:,a', download: 'a' }).click()`,
      );
      await appIn(page).getByText('Away').click();
      for (const label of ['Unhandled', 'Sent away']) await appIn(page).getByLabel(label).press('Enter');
      const calls = ['alert', 'confirm', 'prompt', 'print', 'window.open'].map((name) => `${name}()`);
      for (const what of [...calls, 'a download', 'a link to another', 'the sending of a form'])
        await textOf(panel).toContain(`blocked ${what}`);
      await asApp(page, 'document.forms[1].submit()');
      await asApp(page, `document.querySelector('dialog').showModal()`);
      await appIn(page).getByText('Yes').click();
      expect(await asApp(page, `document.querySelector('dialog').returnValue`)).toBe('yes');
      expect(await panel.innerText()).not.toContain('frameDomains');
      expect(page.context().pages()).toHaveLength(1);
    });

    test('asks once for a tool that is approved for the session, until that is revoked', async () => {
      const workbench = await openLeaf('read');
      const { page } = workbench;
      const addTen = () => appIn(page).getByRole('button').click();
      await workbench.button('Call').click();
      await statusOf(page).toContain('App connected');
      await addTen();
      await textOf(consentOn(page)).toContain('every call of the tool add');
      await workbench.button('Approve for the session').click();
      await toldTo(page).toContain('answer Claude counts 10');
      await addTen();
      await toldTo(page).toContain('answer Claude counts 20');
      await page.getByRole('tab', { name: /^Policy/ }).click();
      await workbench.button('Revoke').click();
      await workbench.button('Revoke').waitFor({ state: 'detached' });
      await addTen();
      await workbench.button('Deny').click();
      await toldTo(page).toContain('error -32001');
    });

    test("cannot reach the dev API, its token, another server's tool or the page's call, which the user can cancel", async () => {
      const workbench = await openLeaf(
        'wait',
        /Content Security Policy|^A request for https:\/\/\w+\.test\//,
      );
      const { page } = workbench;
      const fetched: string[] = [];
      await page.context().route('https://*.test/**', (route) => {
        fetched.push(route.request().url());
        return route.fulfill({ headers: { 'access-control-allow-origin': '*' } });
      });
      await workbench.button('Call').click();
      await toldTo(page).toEqual(['input {}']);
      await statusOf(page).toContain('Running');

      const reach = (url: string) =>
        asApp(page, `fetch('${url}', { mode: 'no-cors' }).then(() => 'reached', () => 'blocked')`);
      expect(await reach('https://declared.test/')).toBe('reached');
      expect(await reach('https://undeclared.test/')).toBe('blocked');
      expect(await reach(`${server.url}/api/project/session`)).toBe('blocked');
      expect(fetched).toEqual(['https://declared.test/']);
      await page.getByRole('button', { name: /^\d blocked$/ }).click();
      const policy = textOf(page.getByRole('tabpanel', { name: /^Policy/ }));
      await policy.toContain("Add https://undeclared.test to the App's csp.connectDomains.");
      await policy.toContain(`connect-src blocked ${server.url}`);

      for (const place of [
        'top.localStorage',
        'top.document',
        'parent.document',
        'localStorage',
        'document.cookie',
      ])
        await expect(asApp(page, place), place).rejects.toThrow('SecurityError');
      const known = String(
        await asApp(
          page,
          'JSON.stringify([app.getHostContext(), document.baseURI, document.referrer, name])',
        ),
      );
      expect(known).toContain('"theme"');
      expect(known).not.toContain(server.token);

      await expect(asApp(page, `app.callServerTool({ name: 'unlock' })`)).rejects.toThrow(
        'has no tool unlock',
      );
      // The first goes past the proxy, straight to the page. The rest name every id that the page's call could have.
      await asApp(
        page,
        `{ a: top.postMessage({ jsonrpc: '2.0', id: 'direct', method: 'tools/call', params: { name: 'add' } }, '*'),
           b: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((id) => [id, String(id)]).map((requestId) =>
             parent.postMessage({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } }, '*')) }`,
      );
      // It is answered after all that went before.
      await asApp(page, 'app.listServerResources()');
      expect(await consentOn(page).count()).toBe(0);
      expect(counter.calls()).toEqual(['wait']);
      await statusOf(page).toContain('Running');

      await workbench.button('Cancel call').click();
      await expect.poll(counter.calls).toEqual(['wait', 'cancelled']);
      await asApp(page, 'app.listServerResources()');
      await toldTo(page).toEqual(['input {}', 'cancelled']);
      await statusOf(page).toContain('Cancelled');
    });

    test('a rebuild reloads the App and keeps the input, and repeats only a read-only call', async () => {
      const sessionIds = async () =>
        (await server.client.GET('/api/mcp/sessions')).data.sessions.map(({ id }) => id);
      // Closing a whole browser profile, as the tests above do, may cut off its last request.
      const earlier = await sessionIds();
      // A replaced App's last messages may arrive after its two seconds to tear down.
      const workbench = await openLeaf('add', /status of 404/);
      const { page } = workbench;
      await workbench.field('by').fill('3');
      await workbench.button('Call').click();
      await statusOf(page).toContain('Completed');
      counter.retitle('Second');
      await textOf(appIn(page).getByRole('heading')).toBe('Second');
      await toldTo(page).toEqual(['input {"by":3}', 'result Claude counts 3']);
      await statusOf(page).toContain('Earlier result');

      await page.reload();
      expect(await workbench.field('by').inputValue()).toBe('3');
      await choose(page, 'Tool', 'read');
      await workbench.button('Call').click();
      await statusOf(page).toContain('Completed');
      counter.retitle('Third');
      await textOf(appIn(page).getByRole('heading')).toBe('Third');
      await toldTo(page).toEqual(['input {}', 'result Claude counts 0']);
      expect(counter.calls()).toEqual(['add', 'read', 'read']);

      await page.goto(`${server.url}/trace`);
      await expect.poll(async () => (await sessionIds()).filter((id) => !earlier.includes(id))).toEqual([]);
    });

    test('a rebuild does not call a tool that it has made no longer read-only', async () => {
      const workbench = await openLeaf('read', /status of 40[49]/);
      await workbench.button('Call').click();
      await statusOf(workbench.page).toContain('Completed');
      const source = readFileSync(counter.plugin.path('server.mjs'), 'utf8');
      onTestFinished(() => counter.plugin.write({ 'server.mjs': source }));
      // It starts slowly, so the page still has the hint of the build before.
      const slowly = 'await new Promise((resolve) => setTimeout(resolve, 1500));';
      counter.plugin.write({
        'server.mjs': slowly + source.replace('readOnlyHint: true', 'readOnlyHint: false'),
      });
      await statusOf(workbench.page).toContain('Earlier result');
      expect(counter.calls()).toEqual(['read']);
    });

    test('serve-app shows it, and neither a refresh nor a stopped server repeats its call', async () => {
      counter.forgetCalls();
      const args = ['serve-app', 'counter/panel', '--tool', 'add', '--input', '{"by":5}', '--json'];
      const cli = startCli(counter.plugin.root, args);
      onTestFinished(async () => void (cli.child.kill() && (await cli.ended)));
      await expect.poll(() => cli.output.stdout).toMatch(/\}\n$/);
      const workbench = await open(JSON.parse(cli.output.stdout).openUrl, /409|net::ERR/);
      const { page } = workbench;
      await workbench.link('Claude').click();
      await workbench.button('Call add').click();
      await toldTo(page).toEqual(['input {"by":5}', 'result Claude counts 5']);
      await appIn(page).getByRole('button').click();
      await workbench.button('Approve').click();
      await toldTo(page).toContain('answer Claude counts 15');
      await page.reload();
      await toldTo(page).toEqual(['input {"by":5}', 'result Claude counts 5']);
      cli.child.kill();
      await textOf(workbench.main).toContain('The server has stopped');
      expect(counter.calls()).toEqual(['add', 'add']);
    });

    test('a server that an edit has made remote is contacted only when the user asks', async () => {
      let requests = 0;
      const remote = createServer((_, response) => response.writeHead(500).end(String(++requests)));
      onTestFinished(() => void remote.close());
      await once(remote.listen(0, '127.0.0.1'), 'listening');
      const workbench = await openLeaf('read', /status of 502/);
      const { page } = workbench;
      await choose(page, 'Launch', 'Codex');
      await workbench.button('Call').click();
      await toldTo(page).toEqual(['input {}', 'result Codex counts 0']);
      const url = `http://127.0.0.1:${remote.address().port}/mcp`;
      counter.plugin.write({ 'codex.json': JSON.stringify({ mcpServers: { counter: { url } } }) });
      await statusOf(page).toContain('Earlier build');
      await workbench.button('Call').click({ trial: true });
      expect(requests).toBe(0);
      await workbench.button('Call').click();
      await expect.poll(() => requests).toBeGreaterThan(0);
    });
  });

  describe("the example's App", () => {
    const history = 'src/mcp/repo/tools/history.tsx';
    const project = scratchProject();
    let server: TestServerProcess;
    beforeAll(async () => {
      for (const name of ['src', 'agent-bundle.config.ts'])
        cpSync(join(repositoryRoot, 'examples/repo-assistant', name), project.path(name), {
          recursive: true,
        });
      const env = { PATH: process.env.PATH, HOME: project.root };
      const git = (...args: string[]) =>
        execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
          cwd: project.root,
          env,
        });
      git('init', '-q', '-b', 'main');
      git('add', 'src');
      git('commit', '-qm', 'Add the source');
      git('add', 'package.json');
      git('commit', '-qm', 'Name the package');
      server = await startServerProcess(project);
      await server.built();
    });
    afterAll(() => server?.close().finally(project.remove));

    async function narrowToSource(page: Page) {
      await textOf(appIn(page).getByRole('status')).toBe('2 commits in the whole repository');
      await appIn(page).getByRole('searchbox').fill('src');
      await appIn(page).getByRole('button', { name: 'Show', exact: true }).click();
    }

    test("previews in its leaf, with the input of its tool's leaf", async () => {
      const workbench = await open(linkTo(server, '/routes/mcp/repo/tool/history'));
      const { page } = workbench;
      await workbench.field('directory').fill(project.root);
      await workbench.run();
      await workbench.tab('MCP projection').click();
      await workbench.link('Preview timeline').click();
      await workbench.button('Call').click();
      await narrowToSource(page);
      await workbench.button('Approve').click();
      await textOf(appIn(page).getByRole('status')).toBe('1 commit in src');
    });

    test('/web shows it over a refresh and a rebuild, and asks first once its tool may change something', async () => {
      const workbench = await open(linkTo(server, '/web/repo/timeline'), /404|409/);
      const { page } = workbench;
      await narrowToSource(page);
      await textOf(appIn(page).getByRole('status')).toBe('1 commit in src');
      await page.reload();
      await textOf(appIn(page).getByRole('status')).toBe('2 commits in the whole repository');

      const edit = (path: string, from: string, to: string) =>
        project.write({ [path]: readFileSync(project.path(path), 'utf8').replace(from, to) });
      edit('src/mcp/repo/apps/timeline.ts', "'History'", "'Story'");
      await textOf(appIn(page).getByRole('heading', { level: 1 })).toBe('Story');
      edit(history, 'readOnlyHint: true', 'readOnlyHint: false');
      await statusOf(page).toContain('Not called');
      await workbench.button('Call history').click();
      await statusOf(page).toContain('Completed');

      await page.goto(`${server.url}/web/repo/unlisted`);
      await textOf(workbench.main).toContain('AB8023');
    });
  });

  test("the ticket tracker's App searches with a form, against its mock", async () => {
    const project = scratchProject();
    const example = join(repositoryRoot, 'examples/ticket-tracker');
    for (const name of ['src', 'agent-bundle.config.ts'])
      cpSync(join(example, name), project.path(name), { recursive: true });
    symlinkSync(join(repositoryRoot, 'node_modules/libsql'), project.path('node_modules/libsql'));
    const { home, env } = isolatedEnvironment();
    const command = [
      join(example, 'mock/tracker.mjs'),
      process.execPath,
      cliPath,
      'dev',
      '--port',
      '0',
      '--json',
    ];
    const mock = spawn(process.execPath, command, {
      cwd: project.root,
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    onTestFinished(async () => {
      mock.kill();
      await once(mock, 'close');
      for (const folder of [project, home]) folder.remove();
    });
    const [line] = await once(mock.stdout, 'data');
    const workbench = await open(linkTo(JSON.parse(line), '/routes/mcp/tickets/app/board'));
    const app = appIn(workbench.page);
    await workbench.button('Call').click();
    await textOf(app.getByRole('status')).toBe('4 tickets');
    await app.getByRole('searchbox').fill('exports');
    await app.getByRole('searchbox').press('Enter');
    await workbench.button('Approve').click();
    await textOf(app.getByRole('listitem')).toContain('#2 Export skips the last row');
    await textOf(app.getByRole('status')).toBe('1 ticket');
  });
});
