import { describe, expect, test } from 'vitest';
import { templates } from '../../../server/api/operations/local/init.ts';
import { hasChromium, textOf } from '../../support/browser.ts';
import { appIn } from '../apps-plugin.ts';
import { sharedWorkbench } from '../session.ts';

describe.runIf(hasChromium)("init's App", () => {
  const { open, server } = sharedWorkbench(templates.app('list'));

  test('adds, ticks and clears items, undoes what is denied, and keeps its list', async () => {
    const workbench = await open(undefined, /^A request for http:\/\/127/);
    const { page } = workbench;
    await page.goto(`${server().url}/routes/mcp/tasks/app/checklist`);
    const app = appIn(page);
    const summary = () => textOf(app.getByRole('status'));
    async function add(text: string) {
      await app.getByLabel('New item').fill(text);
      await app.getByLabel('New item').press('Enter');
    }
    await workbench.button('Call').click();
    await summary().toBe('Nothing yet');
    await add('Run the <b>tests</b>');
    await workbench.button('Approve for the session').click();
    await summary().toBe('0 of 1 done');
    await add('Tag the release');
    await summary().toBe('0 of 2 done');

    const tests = app.getByLabel('Run the <b>tests</b>');
    await tests.click();
    await workbench.button('Deny').click();
    await textOf(app.getByRole('alert')).toContain('denied');
    expect(await tests.isChecked()).toBe(false);
    await tests.click();
    await workbench.button('Approve').click();
    await summary().toBe('1 of 2 done');
    await app.getByRole('button', { name: 'Clear done' }).click();
    await workbench.button('Approve').click();
    await summary().toBe('0 of 1 done');

    await page.reload();
    await workbench.button('Call').click();
    await textOf(app.getByRole('list')).toBe('Tag the release');
  });
});
