import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../../client/index.ts';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, launchBrowser, textOf, Workbench } from '../../support/browser.ts';
import { plugin } from '../plugin.ts';
import { reportCall, startTraceServer } from '../trace-server.ts';

describe.runIf(hasChromium)('Trace and Raw logs', () => {
  let server: Awaited<ReturnType<typeof startTraceServer>>;
  let workbench: Workbench;
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), startTraceServer(plugin)]);
    workbench = await Workbench.open(browser, server.access.createHandoff().url);
    await workbench.leaf('echo').waitFor();
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  async function visit(path: string) {
    onTestFinished(() => expect(workbench.faults.splice(0)).toEqual([]));
    await workbench.page.goto(server.origin + path);
    return workbench.page;
  }
  const choose = (name: string, value: string) =>
    workbench.page.getByRole('combobox', { name }).selectOption(value);
  const search = (text: string) => workbench.page.getByRole('searchbox', { name: 'Search' }).fill(text);
  const selected = () => workbench.trace.getByRole('option', { selected: true });

  test('says how each run ended, draws its waterfall, and keeps filters in the address', async () => {
    const client = createClient({ url: server.origin, token: server.access.secrets.sessionToken });
    for (const name of ['echo', 'refuses'])
      await client.POST('/api/routes/invocations', {
        body: { routeId: `tool:notes/${name}`, input: { text: 'a' } },
      });
    const body = { routeId: 'tool:notes/gated', input: { text: 'absent' }, stream: true };
    const { data } = await client.POST('/api/routes/invocations', { body });
    const page = await visit('/trace?status=running');
    await textOf(workbench.trace).toMatch(/^Invocation\s+tool:notes\/gated\s+\S+\s+Running/);
    await client.POST('/api/routes/invocations/{invocationId}/cancel', {
      params: { path: { invocationId: data.invocation.id } },
    });
    await workbench.button('Clear filters').click();
    await textOf(workbench.trace).toMatch(/Completed\s+Success.*Completed\s+Returned an error.*Cancelled/s);
    const end = workbench.trace.getByRole('option', { name: 'invocation.completed' }).first();
    const [track, bar] = await Promise.all(
      ['.waterfall', '.waterfall > *'].map((part) => end.locator(part).boundingBox()),
    );
    const { entries } = (await client.GET('/api/trace')).data;
    const completed = entries.find(({ kind }) => kind === 'invocation.completed');
    const times = entries
      .filter(({ correlation }) => correlation.invocationId === completed.correlation.invocationId)
      .flatMap(({ occurredAt, durationMs = 0 }) => [
        Date.parse(occurredAt) - durationMs,
        Date.parse(occurredAt),
      ]);
    const share = completed.durationMs / (Math.max(...times) - Math.min(...times));
    expect(bar.width / track.width).toBeCloseTo(share, 2);
    await end.click();
    await textOf(workbench.traceDetail).toMatch(/Status\s+Completed\s+Outcome\s+Success/);
    await expectAccessible(page);

    await choose('Source', 'invocation');
    await choose('Status', 'error');
    await page.reload();
    await textOf(workbench.trace).toContain('refuses');
    await textOf(workbench.trace).not.toMatch(/echo|gated|kernel/);
    await search('%41 & more');
    await workbench.button('Clear filters').waitFor();
    expect(await page.getByRole('searchbox').inputValue()).toBe('%41 & more');
  });

  test('folds a long session to a line a call, and unfolds by keyboard, link and search', async () => {
    for (let call = 0; call < 300; call++) reportCall(server.reporter, 'long', call);
    const page = await visit('/trace?correlation=long');
    await textOf(selected()).toMatch(/Session\s+7 routes\s+long\s+30 errors.*600 entries/s);
    await textOf(workbench.trace).toMatch(/600 entries.*tool:/s);
    await textOf(workbench.trace).not.toContain('mcp.request');
    for (const key of ['ArrowDown', 'ArrowRight', 'ArrowDown']) await workbench.trace.press(key);
    await textOf(selected()).toMatch(/mcp.request\s+call-0\./);
    await page.reload();
    await textOf(selected()).toMatch(/mcp.request\s+call-0\./);
    await search('CALL-217. response');
    await textOf(workbench.trace.getByRole('option', { name: 'mcp.re' })).toMatch(
      /^\S+\s+mcp.response\s+call-217\.\s+22 ms$/,
    );
  });

  test('holds still while paused, and keeps entries and rows bounded under a flood', async () => {
    const page = await visit('/trace?source=mcp');
    await textOf(workbench.trace).toContain('call-299.');
    await page.keyboard.press('p');
    const held = await workbench.trace.innerText();
    for (let call = 0; call < 1500; call++) reportCall(server.reporter, 'flood', call);
    await textOf(workbench.main).toContain('3,000 new');
    expect(await workbench.trace.innerText()).toBe(held);
    await workbench.button('Follow').click();
    for (let call = 1500; call < 3000; call++) reportCall(server.reporter, 'flood', call);
    await textOf(workbench.trace).toContain('call-2999.');
    await textOf(workbench.main).toContain('4,096 entries');
    expect(await page.locator('*').count()).toBeLessThan(1200);

    await workbench.trace.getByRole('option', { name: 'call-2990.' }).first().click();
    await workbench.traceDetail.waitFor();
    const before = await selected().boundingBox();
    for (let call = 3000; call < 3100; call++) reportCall(server.reporter, 'flood', call);
    await workbench.trace.getByRole('option', { name: 'call-3000.' }).first().waitFor();
    expect((await selected().boundingBox()).y).toBe(before.y);
    await workbench.trace.press('Home');
    const lost = (server.trace.latest() - 4096).toLocaleString('en');
    await textOf(selected()).toBe(`Gap: ${lost} entries no longer kept`);
  });

  test('filters raw logs, shows their gap, and opens a correlated record in Trace', async () => {
    const { log } = server.reporter;
    for (let count = 0; count < 2100; count++)
      log({ producer: 'hook', kind: 'ran', level: 'debug', summary: `Ran ${count}` });
    log({
      producer: 'mcp',
      kind: 'stderr',
      level: 'error',
      summary: '<b>No</b> /etc/a',
      context: { invocationId: 'inv_logged' },
      details: { line: 'needle' },
    });
    const page = await visit('/advanced/logs');
    const list = page.getByRole('listbox', { name: 'Log records' });
    await textOf(list).toContain('<b>No</b> [REDACTED]');
    expect(await list.getByRole('option').count()).toBeLessThan(70);
    await choose('Level', 'debug');
    await textOf(list).toMatch(/Ran 2099$/);
    await textOf(list).not.toContain('mcp.stderr');
    await choose('Producer', 'mcp');
    await workbench.button('Clear filters').click();
    await search('needle');
    await textOf(list).toMatch(/^Gap: \d+ records no longer kept\s+\S+\s+error\s+mcp.stderr[^\n]*\n[^\n]*$/);
    await list.press('End');
    await page.reload();
    await textOf(page.getByRole('region', { name: 'Log record' })).toContain('"line": "needle"');
    await expectAccessible(page);
    await workbench.link('Open in Trace').click();
    await textOf(workbench.traceDetail).toContain('log.mcp.stderr');
  });
});
