import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { InvocationRequest } from '../../../client/index.ts';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, takeClipboard, textOf, type Workbench } from '../../support/browser.ts';
import { steadyPort } from '../../support/port.ts';
import { scratchProject } from '../../support/project.ts';
import { isolatedEnvironment, startServer } from '../../support/server.ts';
import { greeter, greetPath, hang, loopPlugin, sendPath } from '../loop-plugin.ts';
import { sharedWorkbench } from '../session.ts';

const region = ({ page }: Workbench, name: string) => page.getByRole('region', { name, exact: true });
const rerunSwitch = ({ page }: Workbench) => page.getByRole('switch', { name: 'Rerun on save' });

async function runWith(workbench: Workbench, text: string) {
  await workbench.field('text').fill(text);
  await workbench.run();
  await textOf(workbench.runStatus).toContain('Completed');
}

function setHidden({ page }: Workbench, value: boolean) {
  return page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'))`);
}

describe.runIf(hasChromium)('the edit loop', () => {
  const { open, server } = sharedWorkbench(loopPlugin);
  const runs = async () =>
    (await server().client.GET('/api/routes/invocations', { params: { query: { limit: 200 } } })).data
      ?.invocations ?? [];
  const epochId = async () => (await server().built()).artifact.activeEpoch?.id;
  async function save(path: string, source: string) {
    const before = await epochId();
    server().project.write({ [path]: source });
    await expect.poll(epochId).not.toBe(before);
  }

  test('reruns a read-only tool with the input last run, and says what changed', async () => {
    const workbench = await open();
    const changes = region(workbench, 'What changed');
    await workbench.openLeaf('greet');
    await runWith(workbench, 'Ada');
    await workbench.field('text').fill('not yet run');
    await save(greetPath, greeter('Welcome'));
    await textOf(workbench.result).toContain('Welcome Ada');
    await textOf(changes).toMatch(/changed the result[\s\S]*Hello Ada[\s\S]*Welcome Ada/);
    await expectAccessible(workbench.page);

    await workbench.tab('Structured result').click();
    await save(greetPath, greeter('Welcome', { before: 'void text.length;' }));
    await textOf(changes).toContain('changed nothing');
    const count = (await runs()).length;
    await workbench.page.reload();
    await textOf(changes).toContain('changed nothing');
    expect(await workbench.tab('Structured result').getAttribute('aria-selected')).toBe('true');
    expect(await workbench.field('text').inputValue()).toBe('not yet run');
    await workbench.tab('Rendered').click();

    server().project.write({ [greetPath]: 'export default (' });
    await textOf(workbench.sidebar).toContain('Stale catalog');
    await setHidden(workbench, true);
    await save(greetPath, greeter('Unseen'));
    await save(greetPath, greeter('Back'));
    expect(await runs()).toHaveLength(count);
    await setHidden(workbench, false);
    await textOf(workbench.result).toContain('Back Ada');
    expect(await runs()).toHaveLength(count + 1);

    await save(greetPath, greeter('Never', { before: hang }));
    await textOf(workbench.runStatus).toContain('Running');
    await save(greetPath, greeter('Mended'));
    await textOf(changes).toMatch(/Back Ada[\s\S]*Mended Ada/);

    await save(greetPath, greeter('Writes', { readOnly: false }));
    await textOf(workbench.runStatus).toContain('Earlier build');
    await expect.poll(() => rerunSwitch(workbench).isChecked()).toBe(false);
    expect(await runs()).toHaveLength(count + 3);
  }, 120_000);

  test('runs nothing for a request that names an earlier epoch', async () => {
    const earlier = await epochId();
    await save(greetPath, greeter('Hello'));
    const count = (await runs()).length;
    const body = { routeId: 'tool:notes/greet', epochId: earlier };
    const { error, response } = await server().client.POST('/api/routes/invocations', { body });
    expect([response.status, error?.diagnostic.code]).toEqual([409, 'AB8239']);
    expect(await runs()).toHaveLength(count);
  });

  test("names an event run's host in Trace, where runs for all hosts stand together", async () => {
    const { client } = server();
    await client.POST('/api/routes/invocations', {
      body: { routeId: 'event:tool/before', surface: { kind: 'event', host: 'codex' } },
    });
    const { data } = await client.GET('/api/trace');
    expect(data?.entries.findLast(({ kind }) => kind === 'invocation.started')?.correlation.host).toBe(
      'codex',
    );
  });

  test('reruns any other route only while it is told to', async () => {
    const workbench = await open();
    await workbench.openLeaf('send');
    await runWith(workbench, 'mail');
    const count = (await runs()).length;
    await save(sendPath, greeter('Posted', { readOnly: false }));
    await textOf(workbench.runStatus).toContain('Earlier build');
    await rerunSwitch(workbench).check();
    await save(sendPath, greeter('Mailed', { readOnly: false }));
    await textOf(region(workbench, 'What changed')).toMatch(/Sent mail[\s\S]*Mailed mail/);
    await workbench.page.reload();
    expect(await rerunSwitch(workbench).isChecked()).toBe(false);
    expect(await runs()).toHaveLength(count + 1);
  });

  test('goes on with the last input after a restart, unless it is turned off', async () => {
    const project = scratchProject({ [greetPath]: greeter('Hello') });
    const port = await steadyPort();
    let own = await startServer(project, { port });
    onTestFinished(() => own.close().finally(project.remove));
    const workbench = await open(own.openUrl, /Failed to load resource/);
    await workbench.openLeaf('greet');
    await runWith(workbench, 'Ada');
    await own.close();
    own = await startServer(project, { port });
    await textOf(workbench.main).toContain('That run is not available');
    project.write({ [greetPath]: greeter('Again') });
    await textOf(workbench.result).toContain('Again Ada');
    await rerunSwitch(workbench).uncheck();
    await workbench.page.reload();
    await textOf(workbench.result).toContain('Again Ada');
    project.write({ [greetPath]: greeter('Quiet') });
    await textOf(workbench.runStatus).toContain('Earlier build');
    expect((await own.client.GET('/api/routes/invocations')).data?.invocations).toHaveLength(1);
  });

  test('opens, reruns and compares the runs in the history', async () => {
    const workbench = await open();
    const rows = region(workbench, 'History').getByRole('row');
    const comparison = region(workbench, 'Comparison');
    await workbench.openLeaf('greet');
    await workbench.button('History').click();
    await runWith(workbench, 'first');
    await server().client.POST('/api/routes/invocations', {
      body: { routeId: 'tool:notes/greet', input: { text: 'second' } },
    });
    await rows.filter({ hasText: 'second' }).getByRole('link').click();
    await textOf(workbench.result).toContain('second');
    await rows.filter({ hasText: 'first' }).getByRole('button', { name: 'Compare' }).click();
    await textOf(comparison).toMatch(
      /Input[\s\S]*"first"[\s\S]*"second"[\s\S]*The same in both[\s\S]*Document[\s\S]*render\s+\d/,
    );
    await expectAccessible(workbench.page);
    await workbench.button('Swap the runs').click();
    await workbench.page.reload();
    await textOf(region(workbench, 'Input').last()).toMatch(/"second"[\s\S]*"first"/);

    await workbench.button('History').click();
    await rows.filter({ hasText: 'second' }).getByRole('button', { name: 'Run again' }).click();
    await expect.poll(() => rows.filter({ hasText: 'second' }).count()).toBe(2);
    await textOf(workbench.runStatus).toContain('Completed');
    const { search } = workbench.address;
    const count = (await runs()).length;
    await workbench.link('Open in Trace').click();
    await textOf(workbench.trace.getByRole('option', { selected: true })).toContain(
      new URLSearchParams(search).get('invocation'),
    );
    await textOf(workbench.traceDetail).toContain('invocation.completed');
    await workbench.page.goBack();
    await textOf(workbench.result).toContain('second');
    expect([workbench.address.search, (await runs()).length]).toEqual([search, count]);
  });

  test.runIf(process.platform !== 'win32')(
    'copies commands that repeat the runs in a shell',
    async () => {
      const { project, client } = server();
      const { home, env } = isolatedEnvironment();
      onTestFinished(home.remove);
      const workbench = await open();
      await takeClipboard(workbench.page);
      const text = `it's "so"\n$HOME \`id\` \\n ! é ''`;
      const requests: [string, InvocationRequest][] = [
        ['mcp/notes/tool/greet', { routeId: 'tool:notes/greet', input: { text } }],
        ['mcp/notes/tool/greet', { routeId: 'tool:notes/greet', input: { text: text.repeat(5000) } }],
        [
          'scripts/words',
          { routeId: 'script:words', surface: { kind: 'script', args: [text, '', '--json', '--'] } },
        ],
        ['cli/say', { routeId: 'cli:say', surface: { kind: 'cli', command: 'say', args: ['--text', text] } }],
        ['events/tool/before', { routeId: 'event:tool/before', surface: { kind: 'event', host: 'codex' } }],
      ];
      for (const [path, request] of requests) {
        const id = (await client.POST('/api/routes/invocations', { body: request })).data?.invocation.id;
        await workbench.page.goto(`${server().url}/routes/${path}?invocation=${id}`);
        await workbench.button('Copy as command').click();
        await textOf(region(workbench, 'Result')).toContain('Copied');
        home.write({ 'pasted.sh': await workbench.page.evaluate<string>('navigator.clipboard.readText()') });
        await promisify(execFile)('sh', [home.path('pasted.sh')], { cwd: project.root, env });
        const [repeat, original] = (await runs()).map((run) => ({
          id: run.id,
          surface: run.surface,
          input: 'input' in run && run.input,
        }));
        expect(original?.id).toBe(id);
        expect({ ...repeat, id }).toEqual(original);
      }
    },
    120_000,
  );

  test('shows what each host changes, replaces and ignores, and cancels them all', async () => {
    const workbench = await open();
    async function runAll(name: string) {
      await workbench.openLeaf(name);
      await workbench.surface('All hosts').check();
      await workbench.run();
    }
    await runAll('tool/before');
    for (const host of ['Claude', 'Codex', 'Cursor'])
      await textOf(workbench.verdict(host)).toMatch(/The tool's input becomes[\s\S]*git status --short/);
    await runAll('tool/after');
    await textOf(workbench.verdict('Codex')).toMatch(/The tool's result becomes\s+"The output held a secret/);
    // It ended before it gave the framework an answer.
    await textOf(workbench.runStatus).toBe('The hook failed');
    await runAll('session/start');
    await textOf(workbench.verdict('Claude')).toMatch(/Claude ignores\s+decision/);
    await expectAccessible(workbench.page);

    await runAll('prompt/submit');
    await textOf(workbench.page.getByRole('article')).toMatch(/(Running[\s\S]*){3}/);
    await workbench.button('Cancel').click();
    await textOf(workbench.runStatus).toBe('Cancelled');
    expect((await runs()).slice(0, 3).map(({ status }) => status)).toEqual(Array(3).fill('cancelled'));
  });

  test('follows a fixture that is written, edited and removed by hand', async () => {
    const workbench = await open();
    const path = 'fixtures/tool/notes/greet/mine.json';
    await workbench.openLeaf('greet');
    server().project.write({ [path]: '{ "input": { "text": "one" } }' });
    await workbench.fixture.selectOption('mine');
    server().project.write({ [path]: '\uFEFF{\r\n"input": { "text": "two" } }\r\n' });
    await expect.poll(() => workbench.fixture.inputValue()).toBe('');
    await workbench.fixture.selectOption('mine');
    expect(await workbench.field('text').inputValue()).toBe('two');
    rmSync(server().project.path(path));
    await textOf(workbench.fixture).toBe('None saved yet');
  });
});
