import { describe, test } from 'vitest';
import { hasChromium, textOf } from '../../support/browser.ts';
import { sharedWorkbench } from '../../workbench/session.ts';
import { serverSource } from './plugin.ts';

const config = `export default {
  plugin: { name: 'notes', description: 'Keeps notes.' },
  mcp: { servers: { outside: { command: 'node', args: ['\${PLUGIN_ROOT}/assets/server.mjs'] } } },
};`;

describe.runIf(hasChromium)("a project's external server in the Workbench", () => {
  const { open, server } = sharedWorkbench({
    'agent-bundle.config.ts': config,
    'assets/server.mjs': serverSource(),
  });

  test('runs a listed tool from its form, and again on save', async () => {
    const workbench = await open();
    await workbench.page.goto(`${server().url}/routes/mcp/outside`);
    await workbench.page.getByRole('button', { name: 'List again' }).waitFor();
    await workbench.page.getByRole('list', { name: 'Routes' }).getByRole('link', { name: /echo/ }).click();
    await workbench.field('text').fill('hello');
    await workbench.run();
    await textOf(workbench.result).toContain('said hello');
    server().project.write({ 'assets/server.mjs': serverSource().replace('said ', 'heard ') });
    await textOf(workbench.result).toContain('heard hello');
  });
});
