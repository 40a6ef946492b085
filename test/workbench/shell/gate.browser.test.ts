import { describe, expect, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, launchBrowser, Workbench } from '../../support/browser.ts';
import { toolSource } from '../../support/project.ts';
import { startServerProcess } from '../../support/server.ts';

const tool = 'src/mcp/notes/tools/add.tsx';
const fixture = 'fixtures/tool/notes/add/plain.json';
const answering = (text: string) =>
  toolSource(`async () => <Agent.Result><Agent.Text>${text}</Agent.Text></Agent.Result>`);
const throwing = toolSource(`async () => { throw new Error('No room.'); }`);
const patience = { timeout: 30_000 };

describe.runIf(hasChromium)('the contract gate', () => {
  test('keeps a failing epoch from hosts, and says so', { timeout: 120_000 }, async ({ onTestFinished }) => {
    const server = await startServerProcess({
      'agent-bundle.config.ts': `export default { plugin: { name: 'notes', description: 'Keeps notes.' }, dev: { contracts: true } };`,
      [tool]: answering('Added.'),
      [fixture]: '{"input":{}}',
    });
    const browser = await launchBrowser();
    onTestFinished(async () => void (await Promise.all([browser.close(), server.close()])));
    const adoption = async () => (await server.client.GET('/api/project/adoption')).data?.adoption;
    const reaches = (state: string) => expect.poll(adoption, patience).toMatchObject({ state });

    const good = (await server.built()).artifact.activeEpoch.id;
    await reaches('passed');
    server.project.write({ [tool]: throwing });
    await reaches('failed');
    const bad = (await server.built()).artifact.activeEpoch.id;
    expect(bad).not.toBe(good);
    expect(await adoption()).toMatchObject({
      epochId: bad,
      adoptedEpochId: good,
      diagnostics: [{ code: 'AB7211', sourcePath: fixture }],
    });

    const { page } = await Workbench.open(browser, server.openUrl);
    await page.getByText('Gate failed').waitFor();
    await page.getByRole('link', { name: '1 failure' }).click();
    await page.getByText('tool:notes/add failed the check "plain".').waitFor();

    await page.goto(`${server.url}/advanced/hosts`);
    const claude = page.getByRole('region', { name: 'Claude' });
    await claude.getByText('Not found').waitFor();
    await page.getByRole('region', { name: 'Cursor' }).getByText('Documented, not observed').waitFor();
    await claude.getByRole('button', { name: 'Try handshake' }).click();
    await claude.getByText('Answered').waitFor();
    await expectAccessible(page);

    server.project.write({ [fixture]: '{"input":{},"expect":{"outcome":"represented-error"}}' });
    await reaches('checking');
    server.project.write({ [fixture]: '{"input":{}}', [tool]: answering('Kept.') });
    await reaches('passed');
    expect((await adoption())?.adoptedEpochId).toBe((await server.built()).artifact.activeEpoch.id);
  });
});
