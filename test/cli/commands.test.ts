import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { testFolder, testProject } from '../support/build.ts';
import { runCli, startCli } from '../support/cli.ts';
import { repositoryRoot, toolSource } from '../support/project.ts';

const tool = 'src/mcp/notes/tools/add.tsx';
const echo = { [tool]: toolSource('({ text }) => <Agent.Text>Added {text}</Agent.Text>') };

test('every command has help', async () => {
  const { stdout, code } = await runCli('.', '--help');
  const names = [...stdout.matchAll(/^ {2}(?!help)([a-z-]+) /gm)].map(([, name]) => name);
  expect([code, names]).toEqual([
    0,
    expect.arrayContaining(['init', 'dev', 'open', 'build', 'validate', 'inspect', 'invoke', 'trace']),
  ]);
  for (const name of names) {
    expect(await runCli('.', name, '--help')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('--json'),
    });
  }
});

test.each([
  [['biuld'], 2, 'AB1000'],
  [['build', '--target', 'vim'], 2, 'AB1000'],
  [['dev', '--port', '70000'], 2, 'AB1000'],
  [['invoke', 'tool:a/b', '--input', '{'], 2, 'AB1000'],
  [['build'], 1, 'AB4000'],
  [['dev'], 1, 'AB4000'],
  [['trace'], 1, 'DEV_SERVER_NOT_RUNNING'],
])('%j in an empty folder exits %i with %s, and writes nothing', async (args, exitCode, code) => {
  const { root } = testFolder();
  const run = await runCli(root, ...args, '--json');
  expect([run.code, run.json().diagnostics[0].code, readdirSync(root)]).toEqual([exitCode, code, []]);
});

test('init makes a project that type-checks and runs, and never writes into a used folder', async () => {
  const folder = testFolder();
  expect((await runCli(folder.root, 'init', 'My Café', '--json')).json().name).toBe('my-cafe');
  const root = folder.path('My Café');
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(repositoryRoot, join(root, 'node_modules/agent-bundle'), 'junction');
  for (const name of ['zod', '@types']) {
    symlinkSync(join(repositoryRoot, 'node_modules', name), join(root, 'node_modules', name), 'junction');
  }
  await runCli(root, 'types');
  await promisify(execFile)(process.execPath, [join(repositoryRoot, 'node_modules/ts7/bin/tsc'), '-p', root]);

  folder.write({ 'input.json': '\uFEFF{\r\n"text": "a b c"}\r\n' });
  const run = await runCli(root, 'invoke', 'tool:prose/count_words', '--input-file', '../input.json');
  expect(run).toMatchObject({ code: 0, stdout: 'Words: 3\n', stderr: '' });
  const { results } = (await runCli(root, 'check', '--json')).json();
  expect(JSON.stringify(results)).toMatch(/private-key.*three-words/);
  expect(results.filter(({ status }) => status !== 'passed')).toEqual([]);
  expect((await runCli(root, 'invoke', 'count_words')).stderr).toContain(
    'Did you mean tool:prose/count_words?',
  );
  expect(await runCli(folder.root, 'init', 'My Café')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('AB1001'),
  });
});

test('validate and inspect write nothing; a warning fails only --strict', async () => {
  const { root } = testProject({ ...echo, 'src/skills/flat.md': '' });
  const before = readdirSync(root);
  expect((await runCli(root, 'validate')).code).toBe(0);
  expect(await runCli(root, 'validate', '--strict')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('warning AB4102'),
  });
  const { leaves } = (await runCli(root, 'inspect', '--json', '--target', 'codex')).json().application;
  expect(leaves).toContainEqual(expect.objectContaining({ routeId: 'tool:notes/add', hosts: ['codex'] }));
  expect(readdirSync(root)).toEqual(before);
});

test('a failed build prints the place and the fix, and leaves the last artifact', async () => {
  const project = testProject(echo);
  expect((await runCli(project.root, 'build', '--output', 'out')).code).toBe(0);
  project.write({ [tool]: 'const a = ;' });
  const { code, stderr } = await runCli(project.root, 'build', '--output', 'out');
  expect(code).toBe(1);
  expect(stderr).toMatch(/error AB4700 .*\n.*add\.tsx:1:11\n.*const a = ;[\s\S]*Fix: /);
  expect(existsSync(project.path('out/mcp/notes.mjs'))).toBe(true);
});

test("a plugin's text cannot drive the terminal", async () => {
  const { root } = testProject(echo);
  const { stdout } = await runCli(
    root,
    'invoke',
    'tool:notes/add',
    '--input',
    JSON.stringify({ text: '\u001b[2Ja\u0007\rb' }),
  );
  expect(stdout).toBe('Added ab\n');
});

test('a server that fails after its JSON leaves that the only document', async () => {
  const project = testProject(echo);
  const dev = startCli(project.root, ['dev', '--port', '0', '--json']);
  onTestFinished(async () => void (dev.child.kill() && (await dev.ended)));
  await expect.poll(() => dev.output.stderr).toContain('Built');
  // With a file in the work directory's place, it cannot tidy up. Stopped, it cannot restore the folder first.
  dev.child.kill('SIGSTOP');
  renameSync(project.path('.agent-bundle'), project.path('.moved'));
  project.write({ '.agent-bundle': '' });
  dev.child.kill('SIGCONT');
  dev.child.kill();
  const { code, stderr, json } = await dev.ended;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/AB\d{4}.*ENOTDIR.*pool/)]);
  expect(json()).toHaveProperty('openUrl');
});

test('dev serves the other commands, follows edits, and stops cleanly', async () => {
  const project = testProject(echo);
  const { root } = project;
  const dev = startCli(root, ['dev', '--port', '0']);
  onTestFinished(async () => void (dev.child.kill() && (await dev.ended)));
  await expect.poll(() => dev.output.stderr).toContain('Built');
  expect(dev.output.stdout).toMatch(/http:\/\/127\.0\.0\.1:\d+\/\?code=/);
  expect((await runCli(root, 'open')).stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?code=\S+\n$/);
  expect(await runCli(root, 'dev', '--port', '0')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('DEV_LOCK_HELD'),
  });

  const { invocation } = (await runCli(root, 'invoke', 'tool:notes/add', '--json')).json();
  const { entries } = (await runCli(root, 'trace', '--json', '--correlation', invocation.id)).json();
  expect(entries.at(-1).kind).toBe('invocation.completed');

  project.write({ [tool]: 'const a = ;' });
  await expect.poll(() => dev.output.stderr).toContain('AB4700');
  expect(await runCli(root, 'invoke', 'tool:notes/add')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('AB4700'),
  });

  project.write({ [tool]: toolSource('() => new Promise(() => {})') });
  await expect.poll(() => dev.output.stderr.match(/Built/g)).toHaveLength(2);
  const follow = startCli(root, ['trace', '--follow']);
  const hanging = startCli(root, ['invoke', 'tool:notes/add']);
  await expect.poll(() => follow.output.stdout.match(/kernel\.handler\.start/g)).toHaveLength(2);
  hanging.child.kill('SIGINT');
  expect((await hanging.ended).code).toBe(130);
  await expect.poll(() => follow.output.stdout).toContain('invocation.cancelled');

  for (const { child, ended } of [follow, dev]) {
    child.kill('SIGINT');
    expect((await ended).code).toBe(0);
  }
  expect(existsSync(project.path('.agent-bundle/dev.lock'))).toBe(false);
});
