import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, textOf } from '../../support/browser.ts';
import { toolSource } from '../../support/project.ts';
import { sharedWorkbench } from '../session.ts';

const wordsPath = 'src/mcp/notes/tools/words.tsx';
const words = (count: number) => ({
  [wordsPath]: toolSource(`() => <Agent.Text>Words: ${count}</Agent.Text>`),
});
const wipe = (mark: string) => ({
  'src/mcp/notes/tools/wipe.tsx': toolSource(
    `() => { process.getBuiltinModule('node:fs').appendFileSync('wiped', '${mark}'); return 'Wiped.'; }`,
    'annotations: { readOnlyHint: true, destructiveHint: true }',
  ),
});

describe.runIf(hasChromium)('what the page says of code that it has not checked', () => {
  const { open, server } = sharedWorkbench({
    ...words(400),
    ...wipe('a'),
    'fixtures/tool/notes/words/four.json':
      '{"input": {"text": "a b c d"}, "expect": {"result": {"words": 4}}}',
  });

  test('a fixture that check fails is never green', async () => {
    const workbench = await open();
    const header = workbench.page.getByRole('banner');
    await textOf(header).toContain('1 fixture not checked');
    await workbench.openLeaf('words');
    await workbench.fixture.selectOption('four');
    await workbench.run();
    await textOf(workbench.runStatus).toContain('Fails its fixture');
    await textOf(workbench.runStatus).not.toContain('Success');
    await textOf(workbench.main).toContain('result: expected {"words":4}, got nothing');
    await textOf(workbench.main).toContain(`Ran in the project's folder ${server().project.root}`);
    await expectAccessible(workbench.page);

    await workbench.link('1 fixture not checked').click();
    await workbench.button('Run checks').click();
    await textOf(workbench.main).toContain('tool:notes/words failed the check "four"');
    await workbench.page.reload();
    await workbench.link('1 failure').waitFor();

    server().project.write({ 'fixtures/tool/notes/words/four.json': '{"expect": {"text": "Words: 400"}}' });
    await textOf(header).toContain('1 fixture not checked');
    await workbench.button('Run checks').click();
    await textOf(header).toContain('0 failures');
    await workbench.page.getByText('What was skipped').click();
    await textOf(workbench.main).toContain('It is destructive, so it is never called.');
    expect(existsSync(server().project.path('wiped'))).toBe(false);
  });

  test('a destructive tool is not repeated on save, and its fixture stays out of the project', async () => {
    const workbench = await open();
    await workbench.openLeaf('wipe');
    await workbench.run();
    await textOf(workbench.result).toContain('Wiped.');
    expect(await workbench.page.getByRole('switch', { name: 'Rerun on save' }).isChecked()).toBe(false);
    await workbench.saveFixture('all');
    await textOf(workbench.main).toContain('from empty state, in a scratch folder');
    await expect.poll(() => workbench.fixture.inputValue()).toBe('all');
    await workbench.run();
    await textOf(workbench.runStatus).toContain('Passes its fixture');
    expect(readFileSync(server().project.path('wiped'), 'utf8')).toBe('a');
  });

  test('after a failed build, the result and the button say whose code it is', async () => {
    const workbench = await open();
    await workbench.openLeaf('words');
    await workbench.run();
    await textOf(workbench.result).toContain('Words: 400');
    server().project.write({ [wordsPath]: 'export default (' });
    await textOf(workbench.runStatus).toContain('Last good build');
    const before = workbench.page.url();
    await workbench.button('Run last good build').click();
    await expect.poll(() => workbench.page.url()).not.toBe(before);
    await textOf(workbench.runStatus).toMatch(/Completed[\s\S]*Last good build/);
  });
});
