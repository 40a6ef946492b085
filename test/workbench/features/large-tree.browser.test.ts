import { describe, expect, test } from 'vitest';
import { hasChromium, textOf } from '../../support/browser.ts';
import { sharedWorkbench } from '../session.ts';

const rules = Array.from({ length: 2000 }, (_, index) => [
  `src/rules/rule-${index}.mdc`,
  '---\ndescription: One of many.\n---\n\nKeep to it.\n',
]);

describe.runIf(hasChromium)('a plugin with 2,000 leaves', () => {
  const { open } = sharedWorkbench(Object.fromEntries(rules));

  test('draws a bounded number of elements as the tree is walked, filtered and searched', async () => {
    const workbench = await open();
    const { page, tree } = workbench;
    const expectBounded = async () => expect(await page.locator('body *').count()).toBeLessThan(1200);
    await textOf(tree).toMatch(/^Rules \/ Commands\s+2000\s+rule-0/);
    await expectBounded();
    await tree.press('End');
    await tree.press('Enter');
    await textOf(tree.getByRole('treeitem', { selected: true })).toBe('rule-1999');
    await expectBounded();
    await workbench.filter.pressSequentially('rule-1');
    await textOf(tree).toContain('rule-1');
    await expectBounded();
    await workbench.filter.pressSequentially('234');
    await textOf(tree).toMatch(/^Rules \/ Commands\s+1\s+rule-1234$/);
    await workbench.filter.clear();

    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('rule');
    await textOf(workbench.palette).toContain('1,950 more.');
    await expectBounded();
    await page.keyboard.type(' 77');
    await page.keyboard.press('Enter');
    await textOf(tree.getByRole('treeitem', { selected: true })).toBe('rule-77');
  });
});
