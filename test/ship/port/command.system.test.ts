import { existsSync } from 'node:fs';
import { spawn } from '@lydell/node-pty';
import { expect, onTestFinished, test } from 'vitest';
import { cliPath, runCli } from '../../support/cli.ts';
import { isolatedEnvironment } from '../../support/server.ts';
import { hooksFile, kit, pluginFolder } from './plugin.ts';

test('without a terminal it shows the diff, and writes only with --yes', async () => {
  const plugin = pluginFolder(kit);
  const run = (...args: string[]) => runCli(plugin.root, 'port', '--to', 'codex', ...args);
  const [asked, dry] = await Promise.all([run(), run('--dry-run', '--json')]);
  expect(asked).toMatchObject({ code: 1, stderr: expect.stringContaining('AB5610') });
  expect(asked.stdout).toContain('+++ b/.codex-plugin/skills/reviewer/SKILL.md');
  expect([dry.code, dry.json().written, existsSync(plugin.path('.codex-plugin'))]).toEqual([0, false, false]);
  expect((await run('--yes', '--json')).json().written).toBe(true);
  expect(await run()).toMatchObject({ code: 0, stdout: '', stderr: expect.stringContaining('adds nothing') });
  const { diagnostics } = (await runCli(plugin.root, 'validate', '--json')).json();
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('--yes alone gives up no guard', async () => {
  const plugin = pluginFolder({
    ...kit,
    'hooks/hooks.json': hooksFile('PreToolUse', { command: 'exit 2' }, 'Read'),
  });
  const run = (...args: string[]) => runCli(plugin.root, 'port', '--to', 'codex', '--yes', ...args);
  expect(await run()).toMatchObject({ code: 1, stderr: expect.stringContaining('error AB5603') });
  expect(existsSync(plugin.path('.codex-plugin'))).toBe(false);
  expect(await run('--allow-lost-guards')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('warning AB5603'),
  });
});

test.for([
  ['y\r', 0],
  ['\r', 1],
  ['\x03', 130],
] as const)('on a terminal it asks after the diff, and %j ends it with %i', async ([keys, code]) => {
  const plugin = pluginFolder(kit);
  const { home, env } = isolatedEnvironment();
  onTestFinished(home.remove);
  const terminal = spawn(process.execPath, [cliPath, 'port', '--to', 'cursor', '--allow-lost-guards'], {
    cwd: plugin.root,
    env,
  });
  let shown = '';
  terminal.onData((text) => {
    shown += text;
  });
  const ended = new Promise((resolve) => terminal.onExit(({ exitCode }) => resolve(exitCode)));
  await expect
    .poll(() => shown, { timeout: 20_000 })
    .toMatch(/b\/\.cursor-plugin\/plugin\.json[\s\S]*\[y\/N\]/);
  terminal.write(keys);
  expect([await ended, existsSync(plugin.path('.cursor-plugin'))]).toEqual([code, code === 0]);
});
