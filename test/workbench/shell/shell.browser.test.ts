import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, textOf, type Workbench } from '../../support/browser.ts';
import { echo, echoPath, plugin } from '../plugin.ts';
import { sharedWorkbench } from '../session.ts';

const described = '---\ndescription: Says what it is for.\n---\n\nDo it.\n';
const route = (helper: string, config: string) => `import { ${helper} } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
export default ${helper}({ ${config} }, async () => <Agent.Result><Agent.Text>Done</Agent.Text></Agent.Result>);
`;
const everyKind = {
  [echoPath]: echo('Hello'),
  'src/mcp/notes/resources/latest.tsx': route('defineResource', "uri: 'notes://latest'"),
  'src/mcp/notes/prompts/sum.tsx': route('definePrompt', "description: 'Sums up.'"),
  'src/events/tool/before.ts':
    "import { events } from 'agent-bundle/routes';\nexport default events.tool.before({}, () => ({ outcome: 'continue' }));\n",
  'src/cli/notes/list.ts':
    "import { defineCommand } from 'agent-bundle/routes';\nexport default defineCommand({ description: 'Lists.' }, async () => ({}));\n",
  'src/scripts/tidy.ts': 'export default () => {};\n',
  'src/skills/review/SKILL.md': plugin['src/skills/review/SKILL.md'],
  'src/commands/why.md': described,
  'src/rules/style.mdc': described,
};

const focused = ({ page }: Workbench) => page.locator(':focus');

describe.runIf(hasChromium)('the shell', () => {
  const { open, server } = sharedWorkbench(everyKind);

  test('loads under 200 kB of gzipped script up to a first result, and the palette only on demand', async () => {
    const workbench = await open(
      `${server().url}/routes/mcp/notes/tool/echo${new URL(server().openUrl).search}`,
    );
    await workbench.field('text').fill('world');
    await workbench.run();
    await textOf(workbench.result).toBe('Hello world');
    const scripts = async () =>
      (
        await workbench.page.evaluate<string[]>(
          'performance.getEntriesByType("resource").map(({ name }) => name)',
        )
      ).filter((url) => url.endsWith('.js'));
    const loaded = await scripts();
    const bodies = await Promise.all(loaded.map(async (url) => (await fetch(url)).arrayBuffer()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThan(200_000);
    await workbench.command('system theme');
    expect((await scripts()).length).toBeGreaterThan(loaded.length);
  });

  test('has a policy that refuses inline code, and other origins but for App frames', async () => {
    const { page } = await open(undefined, /Content Security Policy/);
    const policy = (await fetch(server().url)).headers.get('content-security-policy') ?? '';
    const sandboxes = 'frame-src http://127.0.0.1:*';
    expect(policy.split('; ')).toContain(sandboxes);
    const others = policy.split('; ').filter((directive) => directive !== sandboxes);
    const sources = others.flatMap((directive) => directive.split(' ').slice(1));
    expect(new Set(sources)).toEqual(new Set(["'none'", "'self'", 'data:']));
    // The same server under another name is another origin.
    const other = server().url.replace('127.0.0.1', 'localhost');
    await page.evaluate(`
      window.refused = [];
      document.addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective));
      for (const [tag, textContent] of [['script', 'window.ran = true'], ['style', 'body { display: none }']])
        document.head.append(Object.assign(document.createElement(tag), { textContent }));
      void fetch('${other}').catch(() => {});
    `);
    await expect
      .poll(() => page.evaluate('refused.sort()'))
      .toEqual(['connect-src', 'script-src-elem', 'style-src-elem']);
    expect(await page.evaluate('window.ran')).toBeUndefined();
  });

  test('opens each address from nothing, as a refresh does', async () => {
    const body = { routeId: 'tool:notes/echo', input: { text: 'link' }, correlationId: 'deep-link' };
    const id = (await server().client.POST('/api/routes/invocations', { body })).data?.invocation.id;
    const entry = (await server().client.GET('/api/trace')).data?.entries.at(-1);
    const epoch = (await server().built()).artifact.activeEpoch?.id;
    const workbench = await open();
    const { page, main, result, trace, traceDetail, tree } = workbench;
    const leaf = tree.getByRole('treeitem', { selected: true });
    await tree.waitFor();
    for (const [address, place, text] of [
      [`/routes/mcp/notes/tool/echo?invocation=${id}`, result, 'Hello link'],
      ['/routes/mcp/notes/resource/latest', leaf, 'latest'],
      ['/routes/mcp/notes/prompt/sum', leaf, 'sum'],
      ['/routes/events/tool/before', leaf, 'tool/before'],
      ['/routes/cli/notes/list', leaf, 'notes list'],
      ['/routes/scripts/tidy', leaf, 'tidy'],
      ['/routes/skills/review', leaf, 'review'],
      ['/routes/commands/why', leaf, 'why'],
      ['/routes/rules/style', leaf, 'style'],
      ['/routes/skills/gone', main, 'This build has nothing at this address'],
      [`/trace/${entry?.id}`, traceDetail, entry?.kind],
      ['/trace?correlation=deep-link', trace.getByRole('option', { selected: true }), id],
      ['/problems', main, 'Rebuild'],
      [`/advanced/artifact?epoch=${epoch}`, main, 'marketplace.json'],
      ['/advanced/logs', main.locator('[aria-current]'), 'Raw logs'],
    ] as const) {
      await page.goto(server().url + address);
      await textOf(place).toContain(text);
      expect(page.url()).toBe(server().url + address);
    }
  });

  test('reaches leaves, pages, actions and themes through the palette', async () => {
    const workbench = await open();
    const { page, palette } = workbench;
    await workbench.leaf('MCP').click();
    await workbench.command('tool echo');
    await textOf(workbench.tree.getByRole('treeitem', { selected: true })).toBe('echo');
    await workbench.field('text').fill('palette');
    await workbench.command('run');
    await textOf(workbench.result).toBe('Hello palette');
    expect(await focused(workbench).inputValue()).toBe('palette');

    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    const dark = await background();
    expect(dark).not.toBe(light);
    await workbench.command('light theme');
    expect(await background()).toBe(light);
    await workbench.command('system theme');
    expect(await background()).toBe(dark);

    await workbench.button('Command palette').click();
    await palette.getByRole('option').first().waitFor();
    await page.keyboard.press('ArrowUp');
    await textOf(palette.getByRole('option', { selected: true })).toBe(
      await palette.getByRole('option').last().innerText(),
    );
    await expectAccessible(page);
    await page.keyboard.type('<b>zz');
    await textOf(palette).toBe('Nothing matches. Try fewer words.');
    await page.keyboard.press('Escape');
    await workbench.command('problems');
    expect(workbench.address.pathname).toBe('/problems');
    await page.goBack();
    await textOf(workbench.result).toBe('Hello palette');
    await workbench.command('raw logs');
    expect(workbench.address.pathname).toBe('/advanced/logs');
  });

  test('works by keyboard: skip link, divider, shortcuts and their list', async () => {
    const workbench = await open();
    const { keyboard } = workbench.page;
    await workbench.tree.waitFor();
    await expectAccessible(workbench.page);
    await keyboard.press('Tab');
    await textOf(focused(workbench)).toBe('Skip to the page');
    for (const key of ['Enter', 'Tab', '3']) await keyboard.press(key);
    expect(await workbench.filter.inputValue()).toBe('3');
    expect(workbench.address.href).toBe(`${server().url}/`);

    const width = async () => (await workbench.sidebar.boundingBox())?.width ?? 0;
    const before = await width();
    for (const key of ['Backspace', 'Tab', 'Tab', 'ArrowRight']) await keyboard.press(key);
    await expect.poll(width).toBeGreaterThan(before);

    await keyboard.press('?');
    await textOf(workbench.page.getByRole('dialog')).toMatch(/Filter the tree\s+\/[\s\S]*Trace\s+2/);
    await expectAccessible(workbench.page);
    await keyboard.press('2');
    expect(workbench.address.pathname).toBe('/');
    await keyboard.press('Escape');
    await workbench.page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await focused(workbench).getAttribute('role')).toBe('separator');
    await keyboard.press('2');
    await expect.poll(() => focused(workbench).getAttribute('id')).toBe('main');
    expect(workbench.address.pathname).toBe('/trace');
  });

  test('counts problems in a header that fits in 1024 px', async () => {
    const workbench = await open();
    const { page } = workbench;
    await page.setViewportSize({ width: 1024, height: 700 });
    onTestFinished(() => server().project.write({ [echoPath]: echo('Hello') }));
    server().project.write({ [echoPath]: 'export const broken = ;\n' });
    await textOf(workbench.sidebar).toContain('Stale catalog');
    await textOf(workbench.link('Problems')).toMatch(/^Problems\s+[1-9]$/);
    await expectAccessible(page);
    const overflow = await page.evaluate(
      `['header', 'header strong'].map((part) => document.querySelector(part)).map((box) => box.scrollWidth - box.clientWidth)`,
    );
    expect(overflow).toEqual([0, 0]);
  });
});
