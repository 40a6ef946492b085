import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../../client/index.ts';
import { openLocalBuild } from '../../../server/invoke/invocations/local-build.ts';
import { plainContents } from '../../../server/live/installs/plain/contents.ts';
import { runCli, startCli } from '../../support/cli.ts';
import { scratchFolder } from '../../support/project.ts';
import { readLock } from '../../support/server.ts';

const json = JSON.stringify;
const skill = (body = '') => `---\nname: jot\ndescription: Takes a note.\n---\n${body}\n`;
const stopHook = (handler) => ({ hooks: { Stop: [{ hooks: [{ type: 'command', ...handler }] }] } });

function folderOf(files) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  folder.write(files);
  return folder;
}

async function installed(host, files, options = {}) {
  const { root } = folderOf(files);
  const build = await openLocalBuild({ root, ...options });
  onTestFinished(() => build.close());
  const contents = plainContents(build.artifact, root, host);
  const read = (path) => JSON.parse(contents.files.find((file) => file.path === path).content.toString());
  return { ...contents, read, paths: contents.files.map(({ path }) => path).sort() };
}

describe('what is installed', () => {
  test('Codex gets what its skills reach, and none of the code of hooks and servers', async () => {
    const server = { command: 'node', args: ['server.js'], cwd: '.', env: { A: 'b' }, tool_timeout_sec: 5 };
    const { paths, read } = await installed('codex', {
      '.codex-plugin/plugin.json': json({ name: 'notes', interface: { logo: './assets/logo.png' } }),
      '.mcp.json': `\uFEFF${json({ 'a/b': server, far: { url: 'http://127.0.0.1:1/' } })}`,
      'hooks/hooks.json': json(stopHook({ command: 'sh "$PLUGIN_ROOT/scripts/stop.sh"' })),
      'skills/jot/SKILL.md': skill('Run `../../scripts/jot.py`.'),
      ...Object.fromEntries(
        [
          'assets/logo.png',
          'skills/jot/a.txt',
          'scripts/jot.py',
          'scripts/lib/b.py',
          'scripts/stop.sh',
          'server.js',
          'README.md',
        ].map((path) => [path, '']),
      ),
    });
    expect(paths.filter((path) => !path.endsWith('.json'))).toEqual([
      'assets/logo.png',
      'scripts/jot.py',
      'scripts/lib/b.py',
      'skills/jot/SKILL.md',
      'skills/jot/a.txt',
    ]);
    expect(read('.mcp.json')).toEqual({
      'a/b': {
        command: process.execPath,
        args: expect.arrayContaining(['proxy', 'a/b']),
        env_vars: ['AGENT_BUNDLE_DEV_SESSION'],
        tool_timeout_sec: 5,
      },
      far: { url: 'http://127.0.0.1:1/' },
    });
  });

  test('an entry that stands in for the manifest keeps its settings, with its hooks wrapped', async () => {
    const entry = {
      name: 'notes',
      source: './',
      strict: false,
      hooks: stopHook({ command: 'a', args: ['b'] }).hooks,
    };
    const { read, paths, ordinaryMarketplace } = await installed('claude', {
      '.claude-plugin/marketplace.json': json({ name: 'shop', owner: { name: 'shop' }, plugins: [entry] }),
    });
    const wrapped = stopHook({ command: expect.stringContaining("'hook:Stop/a'") }).hooks;
    expect(read('.claude-plugin/marketplace.json').plugins).toEqual([
      { ...entry, version: '0.0.0', hooks: wrapped },
    ]);
    expect([ordinaryMarketplace, paths.includes('.claude-plugin/plugin.json')]).toEqual(['shop', false]);
  });

  test('a single skill gets a manifest and a skills folder', async () => {
    const { paths, plugin } = await installed('codex', { 'SKILL.md': skill() });
    expect(paths).toEqual(
      expect.arrayContaining(['.codex-plugin/plugin.json', `skills/${plugin.name}/SKILL.md`]),
    );
  });

  test('a name that cannot be a folder is refused', async () => {
    const files = { '.cursor-plugin/plugin.json': json({ name: 'My Notes' }) };
    await expect(installed('cursor', files)).rejects.toMatchObject({ code: 'AB5400' });
  });
});

describe('a wrapped hook', () => {
  const project = scratchFolder();
  const commands = {
    echo: 'cat; printf "\\377 $0" >&2; exit 3',
    devices: 'cat /dev/stdin > /dev/stderr; echo out > /dev/stdout; exit 2',
    deaf: 'true',
    late: '(sleep 0.3; echo late) & echo early',
    root: 'sh "$CURSOR_PLUGIN_ROOT/it\'s.sh"',
  };
  let cli: ReturnType<typeof startCli>;
  let wrapped: Record<string, string>;

  beforeAll(async () => {
    project.write({
      '.cursor-plugin/plugin.json': json({ name: 'notes' }),
      'hooks/hooks.json': json({
        version: 1,
        hooks: { afterAgentThought: Object.values(commands).map((command) => ({ command })) },
      }),
      "it's.sh": 'pwd; echo "$CURSOR_PROJECT_DIR"',
    });
    cli = startCli(project.root, ['dev', '--port', '0', '--install-host', 'cursor']);
    while (!/Synced|AB7202/.test(cli.output.stderr)) await once(cli.child.stderr, 'data');
    const { hooks } = JSON.parse(
      readFileSync(project.path('.agent-bundle/dev/cursor/hooks/hooks.json'), 'utf8'),
    );
    wrapped = Object.fromEntries(
      Object.keys(commands).map((name, index) => [name, hooks.afterAgentThought[index].command]),
    );
  });
  afterAll(async () => {
    cli.child.kill('SIGINT');
    await cli.ended;
    project.remove();
  });

  /** Starts a command in bash between real pipes, as Codex does. */
  async function fire(command, input) {
    const pipes = 'set -o pipefail; { cat || true; } | bash -c "$0" 2> >(cat >&2) | cat';
    const env = { PATH: '/usr/bin:/bin', CURSOR_PLUGIN_ROOT: project.root, CURSOR_PROJECT_DIR: '/a project' };
    const child = spawn('/bin/bash', ['--norc', '-c', pipes, command], { env, cwd: '/' });
    child.stdin.on('error', () => {}).end(input);
    const [stdout, stderr, [code]] = await Promise.all([
      buffer(child.stdout),
      buffer(child.stderr),
      once(child, 'close'),
    ]);
    return { stdout: stdout.toString('latin1'), stderr: stderr.toString('latin1'), code };
  }

  test.for(Object.keys(commands))('gives what the command itself gives: %s', async (name) => {
    const input = Buffer.concat([
      Buffer.from(json({ text: 'é'.repeat(700_000) })),
      Buffer.from([0xff, 13, 10]),
    ]);
    const [direct, through] = await Promise.all([fire(commands[name], input), fire(wrapped[name], input)]);
    expect(direct.code).toBe({ echo: 3, devices: 2 }[name] ?? 0);
    expect(through).toEqual(direct);
  });

  test('goes on running a script that is renamed, before the host has reloaded', async () => {
    const path = 'hooks/hooks.json';
    const renamed = readFileSync(project.path(path), 'utf8').replace("it's.sh", 'other.sh');
    project.write({ 'other.sh': 'echo renamed', [path]: renamed });
    await expect.poll(async () => (await fire(wrapped.root, '{}')).stdout).toBe('renamed\n');
  });

  test('reports a failure on an event of no family, and fails with the reason once its build is gone', async () => {
    const envelope = { hook_event_name: 'afterAgentThought', conversation_id: 'c1' };
    await fire(wrapped.echo, json(envelope));
    const client = createClient(readLock(project.root));
    const latest = async () => (await client.GET('/api/captures')).data.captures[0];
    await expect.poll(latest).toMatchObject({ host: 'cursor', outcome: 'failed', hasEnvelope: true });
    cli.child.kill('SIGINT');
    await cli.ended;
    expect(await fire(wrapped.echo, '{}')).toEqual({
      stdout: '',
      stderr: expect.stringContaining('has no build'),
      code: 1,
    });
  });
});

test('check accepts a failing exit code only from a fixture that expects it', async () => {
  const fixture = (rest) => json({ surface: { kind: 'event', host: 'claude' }, ...rest });
  const { root } = folderOf({
    'hooks/hooks.json': json(stopHook({ command: 'exit 3' })),
    'fixtures/hook/Stop/exit/expected.json': fixture({ expect: { outcome: 'process-exit' } }),
    'fixtures/hook/Stop/exit/unexpected.json': fixture({}),
  });
  const { results } = (await runCli(root, 'check', '--json')).json();
  expect(results.map(({ status }) => status)).toEqual(['passed', 'failed', 'failed']);
});
