import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { testFolder } from '../../support/build.ts';
import { compiledPlugin } from '../plugin.ts';
import { workspacePlugin } from './workspace-plugin.ts';

const plugin = compiledPlugin(workspacePlugin);

test('a workspace is a repository with its folders, worktrees and submodules, or else one folder', () => {
  const { root, path, write } = testFolder();
  const env = { HOME: root, PATH: process.env.PATH };
  const settings = ['user.name=a', 'user.email=a@example.com', 'protocol.file.allow=always'];
  const git = (cwd: string, line: string) =>
    execFileSync('git', [...settings.flatMap((each) => ['-c', each]), ...line.split(' ')], {
      cwd: path(cwd),
      env,
      stdio: 'pipe',
    });
  write({ 'one/src/a': '', 'one/nested/a': '', 'lib/a': '', 'loose/in/a': '', 'one/src/.git/.keep': '' });
  // The home folder is a repository too.
  for (const folder of ['.', 'one', 'one/nested', 'lib']) git(folder, 'init');
  for (const folder of ['one', 'lib']) git(folder, 'commit --allow-empty -m first');
  git('one', 'worktree add ../tree');
  git('one', 'submodule add ../lib module');
  git('.', 'clone --bare lib bare.git');
  for (const name of ['left', 'right']) git('bare.git', `worktree add ../${name}`);
  symlinkSync(path('one/src'), path('link'));

  const countIn = (folder: string) => {
    const args = [join(plugin.root, 'bin/notes.mjs'), 'add'];
    return JSON.parse(String(execFileSync(process.execPath, args, { cwd: path(folder), env }))).notes.length;
  };
  expect(['one', 'one/src', 'link', 'tree', 'one/module'].map(countIn)).toEqual([1, 2, 3, 4, 5]);
  expect(['left', 'right'].map(countIn)).toEqual([1, 2]);
  expect(['one/nested', 'lib', 'loose', 'loose/in', '.'].map(countIn)).toEqual([1, 1, 1, 1, 1]);
});

test('one server keeps apart the workspaces that Codex names, and refuses a call without one', async () => {
  const { root, path, write } = testFolder();
  write({ 'a/file': '', 'b/file': '' });
  const client = await plugin.connect({ name: 'codex-mcp-client', cwd: plugin.root, env: { HOME: root } });
  const add = (sandboxCwd?: string) =>
    client.callTool({
      name: 'add',
      arguments: { text: 'x' },
      _meta: { 'codex/sandbox-state-meta': { sandboxCwd } },
    });
  for (const url of [undefined, 'https://example.com/a'])
    expect(JSON.stringify(await add(url))).toMatch(/this request has none.*"isError":true/);
  expect(existsSync(path('.agent-bundle'))).toBe(false);
  const counts = [];
  for (const name of ['a', 'b', 'a'])
    counts.push((await add(pathToFileURL(path(name)).href)).structuredContent.notes.length);
  expect(counts).toEqual([1, 1, 2]);
});

test('a server that was started in the home folder has no workspace to keep state for', async () => {
  const { root } = testFolder();
  const client = await plugin.connect({ cwd: root, env: { HOME: root } });
  expect(JSON.stringify(await client.callTool({ name: 'add' }))).toMatch(/named no project.*"isError":true/);
});
