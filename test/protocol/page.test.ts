import { describe, expect, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { hasChromium, textOf } from '../support/browser.ts';
import { sharedWorkbench } from '../workbench/session.ts';
import { everythingSource } from './support.ts';

const config = `export default {
  plugin: { name: 'notes', description: 'Keeps notes.' },
  mcp: { servers: { everything: { command: 'node', args: ['\${PLUGIN_ROOT}/assets/server.mjs'] } } },
};`;

describe.runIf(hasChromium)('Advanced > Protocol', () => {
  const { open, server } = sharedWorkbench({
    'agent-bundle.config.ts': config,
    'assets/server.mjs': everythingSource,
  });

  test('calls a tool, answers its question, and keeps its place over a refresh', async () => {
    // A cancelled operation is refused with 409.
    const { page } = await open(undefined, /status of 409/);
    const button = (name) => page.getByRole('button', { name });
    const choose = (name) =>
      page.getByRole('listbox', { name: 'Catalog' }).getByText(name, { exact: true }).click();
    const answer = page.getByRole('region', { name: 'Answer' });
    await page.goto(`${server().url}/advanced/protocol`);
    await button(/^Connect to everything/)
      .first()
      .click();
    await choose('echo');
    await page.getByRole('textbox', { name: /message/ }).fill('<b>hello</b>');
    await button('Send').click();
    await textOf(answer).toContain('Echo: <b>hello</b>');

    await choose('trigger-elicitation-request');
    await button('Send').click();
    const question = page.getByRole('form', { name: 'The server asks' });
    await question.waitFor();
    await expectAccessible(page);
    await question.getByRole('textbox').first().fill('Typed name');
    await button('Accept').click();
    await textOf(answer).toContain('Typed name');

    await choose('trigger-long-running-operation');
    await button('Send').click();
    await answer.getByRole('progressbar').waitFor();
    await button('Cancel').click();
    await textOf(answer).toContain('was told to cancel');

    await choose('echo');
    await page.getByRole('searchbox', { name: 'Search the frames' }).fill('Echo: ');
    await expect
      .poll(() => page.getByRole('listbox', { name: 'Frames' }).getByRole('option').count())
      .toBe(1);
    await page.getByRole('listbox', { name: 'Frames' }).getByRole('option').click();
    await page.reload();
    await textOf(page.getByRole('region', { name: 'Frame', exact: true })).toMatch(/tools\/call.*Echo: /s);
    expect(await page.getByRole('textbox', { name: /message/ }).inputValue()).toBe('<b>hello</b>');

    await page.getByRole('link', { name: 'Open in Trace' }).click();
    await page.getByText('tools/call tool:everything/echo').first().waitFor();
    await page.goBack();
    await page.getByRole('button', { name: 'Close', exact: true }).click();
    await button(/^Connect to everything/)
      .first()
      .waitFor();
    expect((await server().client.GET('/api/mcp/sessions')).data.sessions).toEqual([]);
  });
});
