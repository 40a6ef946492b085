import { existsSync, readFileSync, rmSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectAccessible } from '../../support/axe.ts';
import { hasChromium, textOf } from '../../support/browser.ts';
import { startCli } from '../../support/cli.ts';
import { appIn } from '../apps-plugin.ts';
import { sharedWorkbench } from '../session.ts';

const app = (code: string) => `import { createAppClient } from 'agent-bundle/app';
const client = createAppClient({ appInfo: { name: 'test', version: '1' } });
${code}
`;

const files = {
  'agent-bundle.config.ts': `export default {
  plugin: { name: 'notes', description: 'Keeps notes.' },
  web: { apps: ['notes/throws', 'notes/rejects', 'notes/late', { app: 'notes/board', input: { all: true } }] },
};`,
  'src/mcp/notes/tools/wipe.ts': `import { appendFileSync } from 'node:fs';
import { defineTool } from 'agent-bundle/routes';
import { z } from 'zod';
export default defineTool(
  { app: 'board', annotations: { destructiveHint: true }, inputSchema: z.object({ all: z.boolean().optional() }) },
  () => void appendFileSync(process.env.AGENT_BUNDLE_STATE_ROOT + '-calls', 'x') ?? { wiped: true },
);`,
  'src/mcp/notes/apps/board.ts': app(`document.body.append('First');\nawait client.connect();`),
  'src/mcp/notes/apps/_title.ts': `// A comment, which the bundle lacks.
export function title(): string {
  return document.querySelector('h1')!.innerText;
}`,
  'src/mcp/notes/apps/throws.ts': `import { title } from './_title.ts';\n${app('document.title = title();')}`,
  'src/mcp/notes/apps/rejects.ts': app(`await client.connect();
void (async () => {
  throw new RangeError('No <b>rows</b>');
})();`),
  'src/mcp/notes/apps/late.ts': app(
    `document.body.append('Waiting');\ndocument.onclick = () => client.connect();`,
  ),
};

const sandboxOrApp = /^A request for http:\/\/127|TypeError|RangeError|status of 404/;
const statusOf = (page: Page) => textOf(page.getByRole('status', { name: 'App status' }));
const problemsOf = (page: Page) => textOf(page.getByRole('region', { name: 'Problems of the App' }));

describe.runIf(hasChromium)('an App that fails, or whose tool is destructive', () => {
  const { open, server } = sharedWorkbench(files);
  const callsFile = () => server().project.path('.agent-bundle/state-calls');
  const calls = () => (existsSync(callsFile()) ? readFileSync(callsFile(), 'utf8').length : 0);
  async function visit(path: string) {
    const workbench = await open(undefined, sandboxOrApp);
    await workbench.page.goto(server().url + path);
    return workbench;
  }

  test('a throw at the start and a rejection show their file and line, on /web and in the leaf', async () => {
    const workbench = await visit('/web/notes/throws');
    const { page } = workbench;
    await problemsOf(page).toMatch(/threw TypeError.*src\/mcp\/notes\/apps\/_title\.ts:3:/s);
    await statusOf(page).toBe('App failed');
    await expectAccessible(page);

    await page.goto(`${server().url}/routes/mcp/notes/app/rejects`);
    await workbench.button('Open without a call').click();
    await problemsOf(page).toMatch(/RangeError: No <b>rows<\/b>.*src\/mcp\/notes\/apps\/rejects\.ts:5:/s);
    await statusOf(page).toBe('App failed');
    const { entries } = (await server().client.GET('/api/trace')).data;
    expect(entries.findLast(({ status }) => status === 'error').summary).toContain('rejects.ts:5');
  });

  test('an App that does not greet its host has failed, until it does', async () => {
    const { page } = await visit('/web/notes/late');
    await problemsOf(page).toMatch(/has not finished its handshake.*src\/mcp\/notes\/apps\/late\.ts/s);
    await appIn(page).getByText('Waiting').click();
    await statusOf(page).toBe('App connected');
    await expect.poll(() => page.getByRole('region', { name: 'Problems of the App' }).count()).toBe(0);
  });

  test('/web calls a destructive tool only when told to, once for each build', async () => {
    rmSync(callsFile(), { force: true });
    const workbench = await visit('/web/notes/board');
    const { page } = workbench;
    const prompt = textOf(page.getByRole('region', { name: 'Consent to the opening call' }));
    await statusOf(page).toMatch(/Not called\s+App connected/);
    await prompt.toMatch(/wipe, which is destructive.*"all": true/s);
    expect(calls()).toBe(0);
    await workbench.button('Call wipe').click();
    await statusOf(page).toContain('Completed');
    await page.reload();
    await statusOf(page).toContain('Completed');

    server().project.write({
      'src/mcp/notes/apps/board.ts': files['src/mcp/notes/apps/board.ts'].replace('First', 'Second'),
    });
    await textOf(appIn(page).locator('body')).toBe('Second');
    await prompt.toContain('wipe');
    expect(calls()).toBe(1);
  });

  test('serve-app asks as well', async () => {
    rmSync(callsFile(), { force: true });
    const cli = startCli(server().project.root, ['serve-app', 'notes/board', '--json']);
    onTestFinished(async () => void (cli.child.kill() && (await cli.ended)));
    await expect.poll(() => cli.output.stdout).toMatch(/\}\n$/);
    const workbench = await open(JSON.parse(cli.output.stdout).openUrl, /^A request for|net::ERR/);
    await statusOf(workbench.page).toContain('App connected');
    expect(calls()).toBe(0);
    await workbench.button('Call wipe').click();
    await expect.poll(calls).toBe(1);
  });

  test('/web, the leaf, Protocol and Artifact say that they have an earlier build, until it is mended', async () => {
    const { page } = await visit('/web/notes/board');
    await statusOf(page).toContain('App connected');
    const notice = textOf(page.getByRole('alert'));
    const failed = /failed to build.*src\/mcp\/notes\/apps\/late\.ts:1:/s;
    server().project.write({ 'src/mcp/notes/apps/late.ts': 'const = 1;' });
    await notice.toMatch(failed);
    for (const path of [
      '/routes/mcp/notes/app/board',
      '/advanced/protocol',
      '/advanced/artifact',
      '/web/notes/board',
    ]) {
      await page.goto(server().url + path);
      await notice.toMatch(failed);
    }
    server().project.write({ 'src/mcp/notes/apps/late.ts': files['src/mcp/notes/apps/late.ts'] });
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  });
});
