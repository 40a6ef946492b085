import { describe, expect, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, takeClipboard, textOf } from '../../support/browser.ts';
import { plugin } from '../plugin.ts';
import { sharedWorkbench } from '../session.ts';

const count = `import { defineCommand } from 'agent-bundle/routes';
import { z } from 'zod';
export default defineCommand({
  description: 'Counts.',
  inputSchema: z.object({ word: z.string().regex(/^a/, 'Begin with a.'), limit: z.number().optional() }),
}, (input) => input);
`;

describe.skipIf(!hasChromium)('forms and Problems', () => {
  const { open, server } = sharedWorkbench({ ...plugin, 'src/cli/count.ts': count });

  test('keeps unfinished text over a change of tab, and the fields of a variant that was left', async () => {
    const workbench = await open();
    await workbench.openLeaf('plan');
    await workbench.field('hours').fill('many');
    await workbench.tab('JSON').click();
    await workbench.tab('Form').click();
    expect(await workbench.field('hours').inputValue()).toBe('many');
    await workbench.field('Type of target').selectOption('url');
    await workbench.field('href').fill('there');
    await workbench.field('Type of target').selectOption('file');
    await workbench.field('Type of target').selectOption('url');
    expect(await workbench.sent()).toEqual({ target: { kind: 'url', href: 'there' } });
    await expectAccessible(workbench.page);
  });

  test("puts a command's errors at their fields", async () => {
    const workbench = await open();
    await workbench.openLeaf('count');
    await workbench.field('word').fill('b');
    await workbench.run();
    await textOf(await workbench.notesOf('word')).toBe('Begin with a.');
    await workbench.field('limit').fill('2');
    await textOf(await workbench.notesOf('word')).toBe('Begin with a.');
    await workbench.field('word').fill('a');
    await textOf(await workbench.notesOf('word')).toBe('');
  });

  test('lists 2,000 fixture problems by file, draws a few, and copies one or all', async () => {
    const workbench = await open();
    const { page } = workbench;
    await takeClipboard(page);
    const copied = () => expect.poll(() => page.evaluate('navigator.clipboard.readText()'));
    await workbench.link('Problems').click();
    const unknown = Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`key${index}`, 1]));
    const text = JSON.stringify({ input: {}, ...unknown }, null, 2);
    server().project.write(
      Object.fromEntries(
        Array.from({ length: 200 }, (_, index) => [`fixtures/tool/notes/echo/f${index}.json`, text]),
      ),
    );
    await textOf(workbench.main).toMatch(/2,000 errors[\s\S]*f0\.json\s+10 errors/);
    expect(await workbench.button('Copy as prompt').count()).toBeLessThan(40);
    await workbench.button('Copy as prompt').first().click();
    await copied().toMatch(
      /^Fix this problem[\s\S]*AB4800 at fixtures\/tool\/notes\/echo\/f0\.json[\s\S]*To fix: /,
    );
    await workbench.button('Copy all as prompt').click();
    await copied().toContain('f199.json');
    await expectAccessible(page);
  });
});
