import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasChromium, textOf, type Workbench } from '../../support/browser.ts';
import { guard, guardPath, kindsPlugin } from '../kinds-plugin.ts';
import { sharedWorkbench } from '../session.ts';

async function replaceInInput(workbench: Workbench, before: string, after: string) {
  const editor = workbench.field('Input JSON');
  await editor.fill((await editor.inputValue()).replaceAll(before, after));
}

describe.runIf(hasChromium)('each kind of leaf in the Workbench', () => {
  const { open, server } = sharedWorkbench(kindsPlugin);
  const saved = (path: string) => JSON.parse(readFileSync(server().project.path(path), 'utf8'));

  test('says which hosts get a leaf, and why the others do not', async () => {
    const workbench = await open();
    const { leaves } = (await server().client.GET('/api/application')).data.application;
    const lacking = { style: ['Claude', 'Codex'], triage: [], reviewer: ['Codex'], remote: [] };
    for (const [name, hosts] of Object.entries(lacking)) {
      await workbench.openLeaf(name);
      await textOf(workbench.hosts.getByRole('listitem')).toBe('Claude\nCodex\nCursor');
      const missing = workbench.hosts.getByRole('listitem', { name: 'does not get it' });
      expect(await missing.allInnerTexts()).toEqual(hosts);
      const { dropped = [] } = leaves.find((leaf) => leaf.name === name);
      for (const host of hosts)
        expect(dropped).toContainEqual(
          expect.objectContaining({ host: host.toLowerCase(), reason: expect.stringMatching(/\w/) }),
        );
      for (const { reason } of dropped) await textOf(workbench.hosts).toContain(reason.replaceAll('`', ''));
    }
  });

  test('runs one tool through MCP, its command and a unit render', async () => {
    const workbench = await open();
    await workbench.page.setViewportSize({ width: 1280, height: 800 });
    await workbench.openLeaf('add');
    await workbench.field('text').fill('a long note '.repeat(30));
    await workbench.field('folder').fill('work');
    await workbench.run();
    const date = workbench.result.getByRole('cell', { name: '2026-12-25' });
    const lineCount = await date.evaluate((cell) => {
      const range = cell.ownerDocument.createRange();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    });
    expect(lineCount).toBe(1);

    await workbench.field('text').fill('ship it');
    await workbench.surface('Unit render').check();
    await workbench.run();
    await textOf(workbench.result).toContain('ship it in work');

    await workbench.surface('CLI note add').check();
    await textOf(workbench.commandLine).toBe("notes note add 'ship it' --in work");
    await workbench.run();
    await textOf(workbench.runStatus).toMatch(/Completed\s+Exit code 2/);
    await textOf(workbench.result).toContain('--yes');

    await workbench.button('Unset folder').click();
    await workbench.input.getByRole('checkbox').check();
    await workbench.page.reload();
    await textOf(workbench.commandLine).toBe("notes note add 'ship it' --yes");
    await workbench.run();
    await textOf(workbench.result).toContain('SHIP IT in inbox');
    await workbench.tab('CLI projection').click();
    await textOf(workbench.result).toMatch(/Exit code\s+0[\s\S]*\| 2026-12-25 \| SHIP IT in inbox \|/);
  });

  test('runs a command from a fixture and from typed arguments', async () => {
    const workbench = await open();
    await workbench.openLeaf('count');
    await workbench.fixture.selectOption('two');
    await textOf(workbench.commandLine).toBe('notes count one two');
    await workbench.tab('Arguments').click();
    await workbench.field('Arguments').fill('"one two');
    await textOf(workbench.input).toContain('A quote is not closed');
    await workbench.field('Arguments').fill('"one two" $HOME --at-least 3');
    expect(await workbench.fixture.inputValue()).toBe('');
    await workbench.run();
    await textOf(workbench.runStatus).toMatch(/Completed\s+Exit code 3/);
    await textOf(workbench.result).toMatch(/"one two",\s*"\$HOME"/);
  });

  test('runs a script, saves the run, and replaces a fixture only when told to', async () => {
    const workbench = await open(undefined, /status of 409/);
    await workbench.openLeaf('greet');
    await workbench.field('Arguments').fill("'a b'");
    await workbench.run();
    await textOf(workbench.result).toMatch(/Standard output\s+\["a b"\]\s+Standard error\s+greeted/);
    await textOf(workbench.runStatus).toContain('Exit code 1');
    await workbench.saveFixture('first');
    await textOf(workbench.main).toContain('Saved fixtures/script/greet/first.json');
    await expect.poll(() => workbench.fixture.inputValue()).toBe('first');

    await workbench.field('Arguments').fill('c d');
    await workbench.run();
    await workbench.saveFixture('first');
    await textOf(workbench.alert).toContain('has a fixture of that name');
    expect(saved('fixtures/script/greet/first.json').surface.args).toEqual(['a b']);
    await workbench.button('Replace').click();
    await expect.poll(() => saved('fixtures/script/greet/first.json').surface.args).toEqual(['c', 'd']);
  });

  test('runs a plain event and a configured hook, which need a host', async () => {
    const workbench = await open();
    await workbench.openLeaf('session/start');
    expect(await workbench.surface('Canonical').isDisabled()).toBe(true);
    expect(await workbench.surface('Claude').isChecked()).toBe(true);
    await workbench.run();
    await textOf(workbench.verdict('Claude')).toMatch(/The model is told\s+The branch is main/);
    await textOf(workbench.result).toMatch(/Native output for Claude[\s\S]*"additionalContext"/);
    await workbench.tab('Canonical input').click();
    await textOf(workbench.result).toContain('"nativeKey": "session_id"');
    await workbench.tab('Context').click();
    await textOf(workbench.result).toMatch(/Host\s+name claude[\s\S]*branch\s+mounted/);

    await workbench.openLeaf('stop/keep-going');
    await workbench.surface('All hosts').check();
    await workbench.run();
    await textOf(workbench.runStatus).toBe('The hosts agree');
    await textOf(workbench.verdict('Codex')).toMatch(
      /Codex keeps the agent working\.\s+Reason\s+Run the tests first\./,
    );
    await textOf(workbench.verdict('Cursor')).toContain('Documented, not observed');
    await textOf(workbench.verdict('Claude')).toContain('Claude keeps the agent working.');
    await textOf(workbench.verdict('Claude')).not.toContain('not observed');
  });

  test('sets the verdicts of all hosts side by side, and saves them as one fixture', async () => {
    const workbench = await open();
    await workbench.openLeaf('tool/before');
    await workbench.run();
    await textOf(workbench.result).toMatch(/Decision\s+continue[\s\S]*Claude[\s\S]*Codex[\s\S]*Cursor/);

    await workbench.surface('All hosts').check();
    await replaceInInput(workbench, 'git status', 'deploy');
    await workbench.run();
    await workbench.page.reload();
    await textOf(workbench.runStatus).toBe('The hosts differ');
    await textOf(workbench.verdict('Claude')).toContain('Claude asks the user before it runs the tool.');
    await textOf(workbench.verdict('Codex')).toContain('Codex does not run the tool.');
    await workbench.saveFixture('deploy');
    await textOf(workbench.fixture.locator('option:checked')).toBe('deploy');
    expect(saved('fixtures/event/tool/before/deploy.codex.json').surface).toEqual({
      kind: 'event',
      host: 'codex',
    });
  });

  test("keeps each host's envelope and the choice over a rebuild and a refresh", async () => {
    const workbench = await open();
    onTestFinished(() => server().project.write({ [guardPath]: guard('No force pushes.') }));
    await workbench.openLeaf('tool/before');
    await workbench.surface('Codex').check();
    await replaceInInput(workbench, 'git status', 'git push --force');
    await workbench.run();
    await textOf(workbench.runStatus).toMatch(/Completed\s+Denied/);

    await workbench.surface('Claude').check();
    expect(await workbench.field('Input JSON').inputValue()).toContain('git status');
    expect(await workbench.field('Input JSON').inputValue()).not.toContain('--force');
    await textOf(workbench.input).toContain('The result is from Codex.');
    await workbench.button("Restore the run's input").click();
    server().project.write({ [guardPath]: guard('Open a pull request.') });
    await textOf(workbench.runStatus).toContain('Earlier build');
    await workbench.page.goto(server().url + workbench.address.pathname);
    await workbench.button('Run').click();
    await textOf(workbench.verdict('Codex')).toMatch(/Denied[\s\S]*Open a pull request\./);
  });
});
