import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { captureOff, fireAt, guardFiles, rebuild } from '../../live/captures/support.ts';
import { toolCall } from '../../live/receipts/plugin.ts';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, textOf } from '../../support/browser.ts';
import { sharedWorkbench } from '../session.ts';

describe.runIf(hasChromium)('the Replay tab', () => {
  const { open, server } = sharedWorkbench(guardFiles('First reason'));
  async function openAt(query: string) {
    const workbench = await open();
    await workbench.tree.waitFor();
    await workbench.page.goto(`${server().url}/routes/events/tool/before${query}`);
    return workbench;
  }

  test('lists an event as it is fired, and replays it on either build', async () => {
    const workbench = await openAt('');
    await workbench.tab('Replay').click();
    await textOf(workbench.input).toContain('--install-host');
    await fireAt(server(), 'ls');
    const { executionId } = await fireAt(server(), 'push --force');
    await workbench.input.getByRole('radio', { name: /Claude Denied/ }).click();
    expect(workbench.address.searchParams.get('capture')).toBe(executionId);
    await textOf(workbench.input).toContain('push --force');
    await workbench.run();
    await textOf(workbench.result).toContain('First reason');

    await rebuild(server(), guardFiles('Second reason'));
    await workbench.button('Replay on newest build').click();
    await textOf(workbench.result).toContain('Second reason');
    await textOf(workbench.main).toContain('The new build changed the result');
    await workbench.button('Replay on its own build').click();
    await textOf(workbench.result).toContain('First reason');
    await textOf(workbench.runStatus).toContain('Earlier build');
    await expectAccessible(workbench.page);
  });

  test("shows no event's verdict beside another's envelope", async () => {
    const denied = await fireAt(server(), 'reset --force');
    const other = await fireAt(server(), 'echo other');
    const workbench = await openAt(`?capture=${denied.executionId}`);
    const result = workbench.page.getByRole('region', { name: 'Result' });
    await workbench.button('Replay').click();
    await textOf(workbench.runStatus).toContain('Denied');
    const { searchParams } = workbench.address;

    await workbench.input.getByRole('radio').first().click();
    await textOf(workbench.input).toContain('echo other');
    await textOf(result).toContain('Nothing has run yet');

    searchParams.set('capture', other.executionId);
    await workbench.page.goto(`${server().url}/routes/events/tool/before?${searchParams}`);
    await textOf(workbench.input).toContain('echo other');
    await textOf(result).toContain('Nothing has run yet');
  });

  test("opens the capture that an address names, saves the newest build's answer, and edits it", async () => {
    const command = 'rm --force <b>';
    const workbench = await openAt(`?capture=${(await fireAt(server(), command)).executionId}`);
    await rebuild(server(), {
      'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({}, () => ({ outcome: 'allow' }));`,
    });
    await workbench.button('Replay on newest build').click();
    await textOf(workbench.runStatus).toContain('Success');
    await workbench.saveFixture('forced');
    await textOf(workbench.main).toContain('now expects this result');
    const saved = readFileSync(server().project.path('fixtures/event/tool/before/forced.json'), 'utf8');
    expect(JSON.parse(saved)).toMatchObject({
      input: toolCall({ command }),
      surface: { kind: 'event', host: 'claude' },
      expect: { outcome: 'success', value: { outcome: 'allow' }, verdicts: { claude: { effect: 'allow' } } },
    });
    await workbench.button('Open in editor').click();
    expect(JSON.parse(await workbench.field('Input JSON').inputValue())).toEqual(toolCall({ command }));
    expect(await workbench.surface('Claude').isChecked()).toBe(true);
  });

  test('says why an event is not there', async () => {
    const workbench = await openAt('?capture=exe_0');
    await textOf(workbench.input).toContain('That event is not kept');
    await rebuild(server(), captureOff);
    await textOf(workbench.input).toContain('dev.captureEvents: false');
  });
});
