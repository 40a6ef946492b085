import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { filesOf } from '../../../server/hosts/index.ts';
import { testFolder } from '../../support/build.ts';

const hook = { nativeEvent: 'Before', path: 'hooks/a $b.mjs', matcher: 'Bash', timeoutSeconds: 5 };
const facts = { name: 'notes', kinds: new Set(), servers: [], anyTargetHas: { hooks: true, servers: false } };

test.each([
  ['claude', 'hooks/hooks.json', 'CLAUDE_PLUGIN_ROOT'],
  ['codex', '.codex-plugin/hooks.json', 'PLUGIN_ROOT'],
  ['cursor', '.cursor-plugin/hooks.json', 'CURSOR_PLUGIN_ROOT'],
])("%s's hook command runs in a shell from a folder with a space", (host, path, variable) => {
  const folder = testFolder();
  folder.write({ [hook.path]: "process.stdout.write('ran');" });
  const [entry] = filesOf(host).documents({ ...facts, hooks: [hook] })[path].hooks.Before;
  const { command, timeout } = entry.hooks?.[0] ?? entry;
  expect([entry.matcher, timeout]).toEqual(['Bash', 5]);
  expect(execSync(command, { env: { PATH: process.env.PATH, [variable]: folder.root } }).toString()).toBe(
    'ran',
  );
});

test("Cursor without hooks is pointed away from Claude's", () => {
  const documents = filesOf('cursor').documents({ ...facts, hooks: [] });
  expect(documents[documents['.cursor-plugin/plugin.json'].hooks.slice(2)]).toEqual({
    version: 1,
    hooks: {},
  });
});
