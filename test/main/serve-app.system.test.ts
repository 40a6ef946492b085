import { afterAll, expect, test } from 'vitest';
import { createClient } from '../../client/index.ts';
import { launchesOf } from '../../server/inspect/apps/launches.ts';
import { pageOf, serverSource } from '../inspect/apps/support.ts';
import { runCli, startCli } from '../support/cli.ts';
import { scratchFolder } from '../support/project.ts';

const plugin = scratchFolder();
afterAll(plugin.remove);
const root = '$'.concat('{CLAUDE_PLUGIN_ROOT}');
const launch = (path, mode) => ({
  command: 'node',
  args: [path],
  env: { CALLS: plugin.path('.calls'), MODE: mode },
});
plugin.write({
  'server.mjs': serverSource,
  '.claude-plugin/plugin.json': JSON.stringify({
    name: 'notes',
    mcpServers: { notes: launch(`${root}/server.mjs`, 'one') },
  }),
  '.codex-plugin/plugin.json': JSON.stringify({ name: 'notes', mcpServers: './codex.json' }),
  'codex.json': JSON.stringify({ mcpServers: { notes: { ...launch('server.mjs', 'two'), cwd: '.' } } }),
});

test("serves a plain plugin's App to an admitted browser, and nothing else", async () => {
  const args = ['notes/form', '--tool', 'add', '--input', '{"n":2}', '--allow', 'call-tool', '--json'];
  const cli = startCli(plugin.root, ['serve-app', ...args]);
  try {
    await expect.poll(() => cli.output.stdout).toMatch(/\}\n$/);
    const { url, openUrl } = JSON.parse(cli.output.stdout);
    const code = new URL(openUrl).searchParams.get('code');
    expect(openUrl).toBe(`${url}/web/notes/form?code=${code}`);
    expect((await fetch(`${url}/?code=${code}`)).url).toBe(openUrl);
    const load = (client, target?, appName = 'form') =>
      client.POST('/api/web/{serverName}/{appName}', {
        params: { path: { serverName: 'notes', appName } },
        body: { host: {}, target },
      });
    const stranger = createClient({ url, token: 'none' });
    expect((await load(stranger)).error.diagnostic.code).toBe('AB8004');
    const { browserKey } = (await stranger.POST('/api/project/admissions', { body: { code } })).data;
    const headers = { 'x-agent-bundle-browser-key': browserKey };
    const client = createClient({
      url,
      token: (await stranger.GET('/api/project/session', { headers })).data.token,
    });

    const unclear = await load(client);
    expect(unclear.response.status).toBe(409);
    expect(unclear.error.diagnostic.message).toContain('?target=claude or ?target=codex');
    const page = pageOf(client, (await load(client, 'codex')).data);
    await page.start();
    expect((await page.until(() => page.told()[1])).params.structuredContent).toEqual({ input: { n: 2 } });
    expect((await page.request('tools/call', { name: 'show' })).result.content[0].text).toBe('show');
    await page.leave();

    expect((await load(client, 'codex', 'board')).response.status).toBe(404);
    for (const path of ['/api/mcp/sessions', '/api/sessions', '/api/project/status', '/trace'])
      expect((await client.GET(path)).response.status, path).toBe(404);
  } finally {
    cli.child.kill('SIGINT');
  }
  expect((await cli.ended).code).toBe(0);
});

test.each([
  ['notes/form', 1, 'Several tools open ui://notes/form: add, fail'],
  ['notes/bord', 1, 'has no App "bord"'],
  ['board', 2, '<server>/<app>'],
])('serve-app %s ends with %i and says why', async (app, status, words) => {
  const { code, stderr } = await runCli(plugin.root, 'serve-app', app);
  expect(stderr).toContain(words);
  expect(code).toBe(status);
});

test('a target that cannot start the server is no launch, and an installed host comes first', () => {
  const launches = (path) => {
    const server = {
      name: 'notes',
      hosts: ['claude', 'codex', 'cursor'],
      asWritten: true,
      launch: launch(path, ''),
    };
    return launchesOf({ executables: { mcpServers: [server] } }, 'notes', {
      HOME: plugin.root,
      USERPROFILE: plugin.root,
    });
  };
  expect(launches(`${root}/server.mjs`).flatMap(({ targets }) => targets)).not.toContain('codex');
  expect(launches('/server.mjs')).toMatchObject([
    { target: 'claude', targets: ['claude', 'codex', 'cursor'] },
  ]);
  plugin.write({ '.cursor/.keep': '' });
  expect(launches('/server.mjs')).toMatchObject([{ target: 'cursor' }]);
});
