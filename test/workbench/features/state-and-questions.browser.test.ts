import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { askingTool } from '../../invoke/fixtures/asking-plugin.ts';
import { workspacePlugin } from '../../runtime/state/workspace-plugin.ts';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, textOf } from '../../support/browser.ts';
import { sharedWorkbench } from '../session.ts';

describe.runIf(hasChromium)('state and questions in the page', () => {
  const { open, server } = sharedWorkbench({
    ...workspacePlugin,
    ...askingTool,
    'fixtures/tool/notes/add/seeded.json': '{"input": {"text": "new"}, "state": {"notes": ["seed"]}}',
  });
  const stored = async () => (await server().client.GET('/api/state')).data.stored[0];

  test('a run shows what it did to the state, and a reset asks first', async () => {
    const workbench = await open();
    const { page, main } = workbench;
    await server().client.POST('/api/routes/invocations', {
      body: { routeId: 'tool:notes/add', input: { text: '<b>mine</b>' } },
    });
    await page.goto(new URL('/routes/mcp/notes/tool/add', page.url()).href);
    await workbench.fixture.selectOption('seeded');
    await workbench.run();
    await page.getByRole('tab', { name: 'State' }).click();
    await textOf(main).toContain('From revision 0 to 1. This run had a disposable state of its own.');
    await textOf(page.getByRole('figure').locator('ins').last()).toContain('"new"');

    await workbench.link('Stored state').click();
    await textOf(main).toContain('"<b>mine</b>"');
    await textOf(main).not.toContain('seed');
    await expectAccessible(page);
    await workbench.button('Reset…').click();
    await workbench.button('Keep it').click();
    expect((await stored()).revision).toBe(1);
    await workbench.button('Reset…').click();
    await expectAccessible(page);
    await page.getByRole('dialog').getByRole('button', { name: 'Reset' }).click();
    await textOf(main).toContain('Nothing is stored');
    expect((await stored()).revision).toBe(0);
  });

  test('each question gets a form, and the answered run is saved with its answers', async () => {
    const workbench = await open();
    const { page, main } = workbench;
    const form = page.getByRole('form', { name: 'The route asks' });
    const mark = server().project.path('mark');
    await workbench.openLeaf('close');
    await main.getByRole('textbox', { name: 'text', exact: true }).fill(mark);
    await workbench.run();
    await textOf(form).toContain('Close it?');
    await textOf(workbench.runStatus).toContain('Needs an answer');
    await textOf(page.getByRole('banner')).not.toContain('1 failure');
    await expectAccessible(page);
    await form.getByLabel('reason').selectOption('stale');
    await workbench.button('Accept').click();
    await textOf(form).toContain('Sum it up.');
    await form.getByRole('textbox').fill('Unmeant.');
    await workbench.button('Accept').dispatchEvent('click', { detail: 2 });
    await form.getByRole('textbox').fill('Too old.');
    await workbench.button('Accept').click();
    await textOf(workbench.runStatus).toContain('Success');
    await textOf(main).toContain('{"accept":{"notify":true,"reason":"stale"}}');
    await textOf(main).toContain('"summary": "Too old."');
    expect(await form.count()).toBe(0);
    // What the route did between its questions, it did once.
    expect(readFileSync(mark, 'utf8')).toBe('went on');

    await workbench.button('Save as fixture').click();
    await page.getByLabel('Fixture name').fill('stale');
    await page.keyboard.press('Enter');
    await expect.poll(() => workbench.fixture.inputValue()).toBe('stale');
    await workbench.run();
    await textOf(workbench.runStatus).toContain('Passes its fixture');
  });
});
