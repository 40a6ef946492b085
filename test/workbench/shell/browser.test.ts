import { describe, expect, onTestFinished, test } from 'vitest';
import { plural } from '../../../client/words.ts';
import { hasChromium, textOf } from '../../support/browser.ts';
import { scratchFolder } from '../../support/project.ts';
import { echo, echoPath, plugin } from '../plugin.ts';
import { sharedWorkbench } from '../session.ts';

describe.runIf(hasChromium)('the Workbench', () => {
  const { open, server } = sharedWorkbench(plugin);

  test('runs a tool, shows each view of it, and finds it in Trace and back', async () => {
    const workbench = await open();
    await workbench.openLeaf('echo');
    await workbench.field('text').fill('world');
    await workbench.button('Run').click();
    await textOf(workbench.result).toBe('Hello world');
    await textOf(workbench.runStatus).toMatch(/Completed\s+Success\s+[\d.]+ m?s/);
    const recorded = workbench.address;

    const views = {
      'Structured result': '"size": 5',
      'Raw AgentDocument': '"kind": "text"',
      'MCP projection': '"structuredContent"',
      Output: 'printed by echo',
      Trace: 'invocation.completed',
    };
    for (const [tab, text] of Object.entries(views)) {
      await workbench.tab(tab).click();
      await textOf(workbench.result).toContain(text);
    }

    await workbench.link('Open in Trace').click();
    await textOf(workbench.trace.getByRole('option', { selected: true })).toContain(
      recorded.searchParams.get('invocation'),
    );
    await workbench.trace.press('ArrowDown');
    await textOf(workbench.traceDetail).toContain('invocation.started');
    expect(workbench.address.pathname).toMatch(/^\/trace\/trc_\d+$/);
    await workbench.page.reload();
    await workbench.link('Open route').click();
    await textOf(workbench.result).toBe('Hello world');
    expect(workbench.address.href).toBe(recorded.href);
  });

  test('streams progress and a fallback, over a refresh too, then replaces it', async () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    const workbench = await open();
    await workbench.openLeaf('gated');
    await workbench.field('text').fill(folder.path('go'));
    await workbench.run();
    await textOf(workbench.result).toMatch(/Reported\s+1 \/ 2\s+Shell\s+Fallback/);
    await workbench.page.reload();
    await textOf(workbench.result).toContain('Fallback');
    await textOf(workbench.runStatus).toBe('Running');
    folder.write({ go: '' });
    await textOf(workbench.result).toMatch(/^Shell\s+Settled$/);
  });

  test('cancels a run, which keeps its document and has no outcome', async () => {
    const workbench = await open();
    await workbench.openLeaf('gated');
    await workbench.run();
    await textOf(workbench.result).toContain('Fallback');
    await workbench.button('Cancel').click();
    await textOf(workbench.runStatus).toMatch(/^Cancelled\s+[\d.]+ m?s$/);
    await textOf(workbench.result).toContain('Shell');
  });

  test('tells a failed run from a represented error', async () => {
    const workbench = await open();
    await workbench.openLeaf('throws');
    await workbench.run();
    await textOf(workbench.runStatus).toMatch(/^Failed\s+[\d.]+ m?s$/);
    await textOf(workbench.result).toMatch(/The disk is full[\s\S]*AB8252/);
    await workbench.openLeaf('refuses');
    await workbench.run();
    await textOf(workbench.runStatus).toMatch(/Completed\s+Returned an error/);
    await textOf(workbench.result).toMatch(/no-notes\s+There are none/);
  });

  test('edits a real schema, and shows errors at their fields', async () => {
    const workbench = await open();
    await workbench.openLeaf('plan');
    expect(await workbench.sent()).toEqual({});
    await workbench.field('title').fill('Ship');
    await workbench.field('hours').pressSequentially('1.50');
    await workbench.button('Set owner to null').click();
    await workbench.button('Add to steps').click();
    await workbench.field('name').fill('x');
    await workbench.field('Type of target').selectOption('url');
    await workbench.field('href').fill('there');
    await workbench.button('Set labels').click();
    await workbench.field('New key in labels').fill('a/b');
    await workbench.button('Add to labels').click();
    const input = {
      title: 'Ship',
      hours: 1.5,
      owner: null,
      steps: [{ name: 'x' }],
      target: { kind: 'url', href: 'there' },
      labels: { 'a/b': true },
    };
    expect(await workbench.sent()).toEqual(input);

    await workbench.run();
    await textOf(await workbench.notesOf('name')).toMatch(/^Too small/);
    expect(await workbench.field('title').getAttribute('aria-invalid')).toBe('false');
    await workbench.field('name').fill('Test');
    await textOf(await workbench.notesOf('name')).toBe('');
    await workbench.run();
    await textOf(workbench.result).toContain('"priority": "low"');
  });

  test('sends nothing while a field or the JSON cannot be read, and loses no text', async () => {
    const workbench = await open();
    const posts: string[] = [];
    workbench.page.on(
      'request',
      (request) => request.url().endsWith('/invocations') && posts.push(request.postData() ?? ''),
    );
    await workbench.openLeaf('plan');
    await workbench.field('hours').fill('many');
    await workbench.button('Run').click();
    await textOf(workbench.input).toContain('Enter a number.');
    await workbench.tab('JSON').click();
    await workbench.field('Input JSON').fill('{"title": ');
    await workbench.button('Run').click();
    await workbench.page.reload();
    expect(await workbench.field('Input JSON').inputValue()).toBe('{"title": ');
    await workbench.field('Input JSON').fill('{"title": "Ship", "dropped": [1]}');
    await workbench.tab('Form').click();
    expect(JSON.parse(await workbench.field('dropped').inputValue())).toEqual([1]);
    await workbench.run();
    expect(posts.map((body) => JSON.parse(body).input)).toEqual([{ title: 'Ship', dropped: [1] }]);
  });

  test("keeps a plugin's Markdown inert", async () => {
    const workbench = await open();
    const inert = ['<script>document.title = "ran"</script>', '<Chart data={points} />'];
    const links = `[script](javascript:void(0)) [local](/problems) [web](${server().url}/trace) ![logo](${server().url}/logo.png)`;
    await workbench.openLeaf('markdown');
    await workbench
      .field('text')
      .fill(['# Title', ...inert, '```mermaid\ngraph TD\n```', links].join('\n\n'));
    await workbench.run();
    await workbench.result.getByRole('heading', { name: 'Title' }).waitFor();
    for (const text of [...inert, 'graph TD']) await textOf(workbench.result).toContain(text);
    expect(await workbench.result.getByRole('link').allInnerTexts()).toEqual(['web', '[image: logo]']);
    expect(await workbench.result.locator('img, script').count()).toBe(0);
  });

  test('filters the tree and walks it by keyboard', async () => {
    const workbench = await open();
    await workbench.leaf('echo').waitFor();
    await workbench.page.keyboard.press('/');
    await workbench.page.keyboard.type('REVI');
    await textOf(workbench.tree).toMatch(/^Skills\s+1\s+review$/);
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowLeft']) await workbench.page.keyboard.press(key);
    await textOf(workbench.tree).toMatch(/^Skills\s+1$/);
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await workbench.page.keyboard.press(key);
    await workbench.page.reload();
    await textOf(workbench.main).toContain('Reviews the notes.');
    expect(workbench.address.pathname).toBe('/routes/skills/review');
  });

  test('follows new trace entries, and draws only the rows in view', async () => {
    const workbench = await open();
    await workbench.page.setViewportSize({ width: 1024, height: 300 });
    await workbench.link('Trace').click();
    const body = { routeId: 'tool:notes/echo' };
    for (let run = 0; run < 5; run++) await server().client.POST('/api/routes/invocations', { body });
    const { data } = await server().client.POST('/api/routes/invocations', { body });
    await textOf(workbench.trace).toContain(data.invocation.id);
    const { entries } = (await server().client.GET('/api/trace')).data;
    expect(await workbench.trace.getByRole('option').count()).toBeLessThan(entries.length);
    await workbench.trace.press('Home');
    await textOf(workbench.trace).toContain(entries[0].correlation.invocationId);
    await textOf(workbench.trace).not.toContain(data.invocation.id);
  });

  test('remembers a dragged divider and the theme', async () => {
    const workbench = await open();
    const { page, sidebar } = workbench;
    const width = async () => (await sidebar.boundingBox())?.width ?? 0;
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    await page.mouse.move(await width(), 400);
    await page.mouse.down();
    await page.mouse.move(400, 400, { steps: 4 });
    await page.mouse.up();
    const light = await background();
    await workbench.button('Theme: system').click();
    await page.reload();
    await expect.poll(width).toBeCloseTo(400, -1);
    expect(await background()).not.toBe(light);
  });

  test('keeps the last good build through a failed one, then runs the edit with the same input', async () => {
    const workbench = await open();
    onTestFinished(() => server().project.write({ [echoPath]: echo('Hello') }));
    await workbench.openLeaf('echo');
    await workbench.field('text').fill('again');
    // Runs that failed in earlier tests count too.
    const earlier = (await server().client.GET('/api/application')).data.application.diagnostics.length;
    server().project.write({ [echoPath]: 'export const broken = ;\n' });
    await textOf(workbench.build).toContain('Failed');
    await textOf(workbench.sidebar).toContain('Stale catalog');
    await workbench.run();
    await textOf(workbench.result).toBe('Hello again');

    await workbench.link(plural(earlier + 1, 'failure')).click();
    await textOf(workbench.main).toMatch(/echo\.tsx:1:\d+[\s\S]*export const broken = ;[\s\S]*To fix: \w/);
    const rebuilt = workbench.page.waitForResponse('**/api/project/rebuild');
    await workbench.button('Rebuild').click();
    expect((await rebuilt).status()).toBe(200);
    server().project.write({ [echoPath]: echo('Goodbye') });
    await textOf(workbench.main).toContain('No problems');
    await textOf(workbench.build).toContain('Idle');

    await workbench.link('Application').click();
    await textOf(workbench.runStatus).toContain('Earlier build');
    await textOf(workbench.sidebar).toContain('echo');
    await textOf(workbench.sidebar).not.toContain('Stale catalog');
    await workbench.run();
    await textOf(workbench.result).toBe('Goodbye again');
  });
});
