import { expect, onTestFinished, test } from 'vitest';
import { pluginFiles, serverSource } from '../invoke/mcp/plugin.ts';
import { testProject } from '../support/build.ts';
import { runCli } from '../support/cli.ts';
import { scratchFolder, toolSource } from '../support/project.ts';
import { startServer } from '../support/server.ts';

test('invoke and check read a plugin for the host that --target names', async () => {
  const { root, write, remove } = scratchFolder();
  onTestFinished(remove);
  write(pluginFiles({ notes: serverSource() }));
  // Codex does not expand the variable, so only under Claude Code does this server start.
  for (const command of [['invoke', 'tool:notes/echo'], ['check']]) {
    const [claude, codex] = await Promise.all(
      ['claude', 'codex'].map((host) => runCli(root, ...command, '--target', host)),
    );
    expect([claude.code, codex.code], claude.stderr).toEqual([0, 1]);
    expect(codex.stdout + codex.stderr).toContain('CLAUDE_PLUGIN_ROOT');
  }
});

test('a unit render compiles for the targets of its command or its server', async () => {
  // With a hook, the config's own targets cannot be built together.
  const project = testProject({
    'agent-bundle.config.ts': `export default { plugin: { name: 'notes' }, targets: ['codex', 'portable'] };`,
    'src/events/stop.ts': `import { events } from 'agent-bundle/routes';
export default events.stop({}, () => undefined);`,
    'src/mcp/notes/tools/add.tsx': toolSource(`() => <Agent.Text>Added</Agent.Text>`),
  });
  const render = (...flags: string[]) =>
    runCli(project.root, 'invoke', 'tool:notes/add', '--surface', 'unit-render', ...flags);
  expect(await render()).toMatchObject({ code: 1, stderr: expect.stringContaining('AB4302') });
  expect(await render('--target', 'claude')).toMatchObject({ code: 0, stdout: 'Added\n' });
  const server = await startServer(project, { targets: ['claude'] });
  onTestFinished(server.close);
  await server.built();
  expect(await render()).toMatchObject({ code: 0, stdout: 'Added\n' });
});

test('a hook that the targets do not run is skipped by check, and explained by invoke', async () => {
  const { root } = testProject({
    'src/events/stop.ts': `import { events } from 'agent-bundle/routes';
export default events.stop({}, () => undefined);`,
    'fixtures/event/stop/any.json': '{}',
    'fixtures/event/stop/in-codex.json': '{"surface":{"kind":"event","host":"codex"}}',
  });
  const verdicts = async (target: string) => {
    const { results } = (await runCli(root, 'check', '--json', '--target', target)).json();
    return results.filter(({ source }) => source).map(({ status, reason }) => reason ?? status);
  };
  expect(await verdicts('codex')).toEqual(['passed', 'passed']);
  expect(await verdicts('claude')).toEqual(['passed', 'Codex is not a target.']);
  expect(await verdicts('portable')).toEqual(['No target runs this hook.', 'Codex is not a target.']);
  const fix = async (...flags: string[]) =>
    (await runCli(root, 'invoke', 'event:stop', '--target', 'claude', ...flags)).stderr;
  expect(await fix('--host', 'codex')).toMatch(/AB8251 The plugin is not built for Codex.*--target codex/s);
  expect(await fix('--surface', 'mcp')).toMatch(/AB8251.*Run it on the event surface for claude\./s);
});
