import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { repositoryRoot, scratchFolder } from '../support/project.ts';

// A whole generation, and a type check after it, are slow on a busy machine.
vi.setConfig({ testTimeout: 240_000 });

/** A copy of the spec and of `others`, in which the generator can run. */
function checkout(...others: string[]) {
  const copy = scratchFolder();
  onTestFinished(copy.remove);
  for (const path of ['spec', 'package.json', ...others])
    cpSync(join(repositoryRoot, path), copy.path(path), { recursive: true });
  symlinkSync(join(repositoryRoot, 'node_modules'), copy.path('node_modules'));
  const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: copy.root, encoding: 'utf8' });
  return { ...copy, node, generate: () => node('--import', 'tsx', 'spec/generator/main.ts') };
}

const renameNote = (name: string) => `
/api/notes/{noteId}:
  post:
    operationId: renameNote
    x-transports: [http]
    tags: [Project]
    summary: Rename a note
    x-invalid-request: AB8002
    parameters:
      - { name: noteId, in: path, required: true, schema: { type: string, maxLength: 64 } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { type: object, additionalProperties: false, required: [name], properties: { name: ${name} } }
    responses:
      "200":
        description: The status.
        content:
          application/json:
            schema: { $ref: "../schemas/project.yaml#/$defs/StatusResponse" }
`;

test.each([
  [
    'a file that is not listed',
    'notes.yaml',
    renameNote('{}'),
    'spec/paths/notes.yaml is not in the x-path-files',
  ],
  ['one in a folder', 'local/more/notes.yaml', '{}', 'spec/paths/local/more/notes.yaml is not in'],
  ['one of another extension', 'local/notes.yml', '{}', 'spec/paths/local/notes.yml is not in'],
  [
    'a key that is no path',
    'logs.yaml',
    'notes: {}',
    'The key notes of spec/paths/logs.yaml is not a URL path',
  ],
  ['a path in two files', 'logs.yaml', '/api/trace: {}', 'repeats the path /api/trace'],
])('generate fails for %s', (_, file, text, message) => {
  const copy = checkout();
  copy.write({ [`spec/paths/${file}`]: text });
  const { status, stderr } = copy.generate();
  expect(stderr).toContain(message);
  expect(status).toBe(1);
});

test('generate refuses an HTTP operation whose input refers to a path', () => {
  const copy = checkout();
  const root = '{ $ref: "../schemas/local.yaml#/$defs/Root" }';
  appendFileSync(copy.path('spec/paths/project.yaml'), renameNote(root));
  const { status, stderr } = copy.generate();
  expect(stderr).toContain('renameNote takes a path, so it cannot be offered over http.');
  expect(status).toBe(1);
});

test('generate refuses an operation of the Agent API that takes a path', () => {
  const copy = checkout();
  const body = '{ type: object, properties: { file: { type: string, x-takes: path } } }';
  copy.write({
    'spec/paths/mcp/notes.yaml': `readNote:\n  summary: Read\n  body: ${body}\n  returns: Nothing.\n`,
  });
  const { status, stderr } = copy.generate();
  expect(stderr).toContain('readNote takes a path, so it cannot be offered over http.');
  expect(status).toBe(1);
});

test('a new operation adds under 300 generated lines, and changes none', () => {
  const copy = checkout('generated', 'docs/api.md', 'docs/diagnostics.md');
  const git = (...args: string[]) => execFileSync('git', args, { cwd: copy.root, encoding: 'utf8' });
  git('init', '--quiet');
  git('add', 'generated', 'docs');
  appendFileSync(copy.path('spec/paths/project.yaml'), renameNote('{ type: string, minLength: 1 }'));
  expect(copy.generate()).toMatchObject({ status: 0 });
  git('add', '--intent-to-add', 'generated');
  const [, added, rest] = /(\d+) insertions\(\+\)(.*)/.exec(git('diff', '--shortstat', '--patience'));
  expect(Number(added)).toBeLessThan(300);
  expect(rest).toBe('');
});

test('a changed schema breaks the handler, for a parameter and for a body', () => {
  const copy = checkout('server', 'client', 'tsconfig.json');
  const change = (file: string, from: string | RegExp, to: string) =>
    copy.write({ [file]: readFileSync(copy.path(file), 'utf8').replace(from, to) });
  change('spec/paths/invocations.yaml', /schema: .*default: 50 \}\s+example: 50/, 'schema: { type: string }');
  change('spec/schemas/apps.yaml', /(AppHostContextRequest:[\s\S]*?)required: \[host\]/, '$1required: []');
  expect(copy.generate()).toMatchObject({ status: 0 });
  const { stdout } = copy.node('node_modules/ts7/bin/tsc', '-p', '.');
  expect(stdout).toMatch(/operations\/invocations\.ts.*'string \| undefined' is not assignable .* 'number'/);
  expect(stdout).toMatch(/operations\/apps\.ts.*\n.*'undefined' is not assignable to type 'AppHostContext'/);
});
