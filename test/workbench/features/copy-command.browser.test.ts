import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { hasChromium, launchBrowser, takeClipboard, textOf, Workbench } from '../../support/browser.ts';
import { testFolder } from '../../support/build.ts';
import { isolatedEnvironment, startServer } from '../../support/server.ts';

test.runIf(hasChromium && process.platform !== 'win32')(
  "a plain plugin's copied command runs in the folder that the page names, with nothing installed",
  async () => {
    const plugin = testFolder();
    plugin.write({
      '.claude-plugin/plugin.json': '{"name":"notes"}',
      'hooks/hooks.json': '{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"true"}]}]}}',
    });
    const server = await startServer(plugin);
    onTestFinished(server.close);
    await server.built();
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const workbench = await Workbench.open(browser, server.openUrl);
    await takeClipboard(workbench.page);
    const runs = async () => (await server.client.GET('/api/routes/invocations')).data.invocations.length;
    await workbench.tree.getByRole('treeitem').last().click();
    await workbench.button('Run').click();
    await workbench.page.getByTitle(`to run in ${plugin.root}`).getByRole('button').click();
    await textOf(workbench.main).toContain('Copied');
    const pasted = await workbench.page.evaluate<string>('navigator.clipboard.readText()');
    expect(pasted).toMatch(/^node /);

    const { home, env } = isolatedEnvironment();
    onTestFinished(home.remove);
    const before = await runs();
    await promisify(execFile)('sh', ['-ec', pasted], { cwd: plugin.root, env });
    expect(await runs()).toBe(before + pasted.split('\n').length);
  },
);
