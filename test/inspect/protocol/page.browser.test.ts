import { describe, expect, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, textOf } from '../../support/browser.ts';
import { sharedWorkbench } from '../../workbench/session.ts';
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

  test('completes, subscribes, cancels a task, and moves to a new build', async () => {
    const { page } = await open(undefined, /status of 409/);
    const { client, project, url } = server();
    const button = (name) => page.getByRole('button', { name, exact: true });
    const choose = (name) =>
      page.getByRole('listbox', { name: 'Catalog' }).getByText(name, { exact: true }).click();
    const answer = page.getByRole('region', { name: 'Answer' });
    const sessions = async () => (await client.GET('/api/mcp/sessions')).data.sessions;
    await page.goto(`${url}/advanced/protocol`);
    await page.getByRole('combobox', { name: 'Timeout' }).selectOption('Time out after 5 min');
    await button('Connect to everything as claude').click();

    await choose('architecture.md');
    await button('Send').click();
    await textOf(answer).toContain('Architecture');
    await button('Subscribe').click();
    await button('Unsubscribe').waitFor();
    await textOf(answer).toContain('Architecture');

    await choose('simulate-research-query');
    // It then waits for an answer, so it cannot end before it is cancelled.
    await page.getByRole('tab', { name: 'JSON' }).click();
    await page
      .getByRole('textbox', { name: 'Arguments as JSON' })
      .fill('{"topic":"python","ambiguous":true}');
    await button('Send').click();
    await textOf(answer).toMatch(/Gathering|Analyzing|Synthesizing|Waiting for your answer/);
    await button('Cancel').click();
    await choose('Tasks');
    await textOf(page.getByRole('region', { name: /^Task / })).toContain('cancelled');

    await page.getByRole('searchbox', { name: 'Filter the catalog' }).fill('completable');
    await choose('completable-prompt');
    await button('Complete department').click();
    await button('Sales').click();
    const [first] = await sessions();
    async function rebuild(mark) {
      project.write({ 'assets/server.mjs': `${everythingSource} // ${mark}` });
      await client.POST('/api/project/rebuild', { body: {} });
      await textOf(page.getByRole('status', { name: 'Build' })).toContain(
        (await client.GET('/api/mcp/sessions')).data.epochId,
      );
    }
    await rebuild('second');
    // Another build ends while the new session's catalog is on its way.
    let building: Promise<void> | undefined;
    await page.route('**/catalog', async (route) => {
      building ??= rebuild('third');
      await building;
      await route.continue();
    });
    await button('Move to the new build').click();
    await expect
      .poll(sessions)
      .toMatchObject([{ id: expect.not.stringMatching(first.id), timeoutMs: 300_000 }]);
    await page.waitForURL((address) => address.searchParams.get('session') !== first.id);
    await expect.poll(() => building !== undefined).toBe(true);
    expect(await page.getByRole('textbox', { name: /department/ }).inputValue()).toBe('Sales');
  });
});
