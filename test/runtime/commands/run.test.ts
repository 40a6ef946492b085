import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { EpochLease } from '../../../server/plugin/artifact/types.ts';
import { listLeaves } from '../../../server/plugin/leaves/index.ts';
import { expectToMatch, openInvocations } from '../../invoke/invocations/support.ts';
import { scratchFolder } from '../../support/project.ts';
import { requires } from '../../support/requirements.ts';
import { plugin } from './plugin.ts';

const alone = scratchFolder();
const bin = 'bin/notes.mjs';
let service: Awaited<ReturnType<typeof openInvocations>>;
let lease: EpochLease;

beforeAll(async () => {
  service = await openInvocations(plugin);
  await service.project.settled();
  lease = service.project.lease();
  expect(lease, JSON.stringify(service.project.status())).toBeDefined();
  cpSync(lease.root, alone.root, { recursive: true });
}, 60_000);

afterAll(async () => {
  lease?.release();
  await service.close();
  alone.remove();
});

const start = (path: string, ...args: string[]) =>
  spawn(process.execPath, [alone.path(path), ...args], { cwd: alone.root, env: {} });

async function run(path: string, ...args: string[]) {
  const child = start(path, ...args);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { code, stdout, stderr };
}

const cli = (routeId: string, command: string, args: string[] = [], input?: unknown) =>
  service.invoke(routeId, input, { surface: { kind: 'cli', command, args } });

describe('the bin, by itself', () => {
  test.each([
    ['db echo n a b --max-count -3', { name: 'n', files: ['a', 'b'], maxCount: -3 }],
    [
      '--json db e n --no-dry-run --no-cache --tag 1 --tag=2.5',
      { name: 'n', dryRun: false, noCache: true, tag: [1, 2.5] },
    ],
    ['db echo --note --json -- --help', { name: '--help', note: '--json' }],
    [
      'db echo --mode b --input {"name":"n","mode":"a","deep":{"a":1}}',
      { name: 'n', mode: 'b', deep: { a: 1 } },
    ],
    ['note add --yes --json', { text: 'BLANK' }],
    ['note add --yes --json -b hi', { text: 'HI' }],
  ])('%s', async (line, value) => {
    const { code, stdout, stderr } = await run(bin, ...line.split(' '));
    expect([code, stderr, JSON.parse(stdout)]).toEqual([0, '', value]);
  });

  test.each([
    ['db', 2, 'Usage: notes db'],
    ['db ecko', 2, 'Did you mean echo?'],
    ['db echo', 2, '<name>: Required.'],
    ['db echo n --max-count x', 2, 'Expected a number.'],
    ['db echo n --max-count 10', 2, '--max-count: Too big'],
    ['db echo n --input [', 2, '--input is not JSON'],
    ['db echo n --json --ndjson', 2, 'cannot be used together'],
    ['note add', 2, 'Add --yes'],
    ['note add --yes -b bad', 2, '--body: Invalid input'],
    ['peek --text a', 2, "unknown option '--text'"],
    ['throws', 1, 'error: Broken.'],
  ])('%s exits %i', async (line, code, message) => {
    expect(await run(bin, ...line.split(' '))).toEqual({
      code,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  test('help and the version load no route', async () => {
    rmSync(alone.path('modules/src/cli/slow.ts.mjs'));
    const [root, leaf, version] = await Promise.all([
      run(bin, '--help'),
      run(bin, 'db', 'echo', '-h'),
      run(bin, 'slow', '--version'),
    ]);
    expect(root).toMatchObject({ code: 0, stdout: expect.stringMatching(/db \[command\] +echo/) });
    expect(leaf.stdout).toMatch(/<name> \[files\.\.\.\].*--max-count <integer> +How many.*choices: a, b/s);
    expect(version).toEqual({ code: 0, stdout: '1.2.3\n', stderr: '' });
  });

  test('--ndjson prints the render events', async () => {
    const { stdout } = await run(bin, 'counts', '--ndjson');
    const types = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).type);
    expect(types).toEqual(['progress', 'shell', 'complete']);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const)('%s lets the route tidy up, and exits %i', async (signal, code) => {
    const child = start(bin, 'waits');
    await once(child.stderr, 'readable');
    child.kill(signal);
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual([
      'ready\ntidied\n',
      [code, null],
    ]);
  });

  test.each([
    [bin, 'large', 0],
    ['scripts/chatty.mjs', '', 141],
  ])('%s %s ends quietly when its reader goes', async (path, word, code) => {
    const child = start(path, word);
    await once(child.stdout, 'readable');
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [code, null]]);
  });

  const hasPython = spawnSync('python3', ['-c', 'import pty']).status === 0;
  test.runIf(requires('Python', hasPython, 'Install python3.'))(
    'a terminal gets live progress, then the result',
    () => {
      const terminal = ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])'];
      const { stdout } = spawnSync('python3', [...terminal, process.execPath, alone.path(bin), 'counts'], {
        encoding: 'utf8',
        env: { PATH: process.env.PATH, TERM: 'xterm' },
      });
      expect(stdout).toContain('[1/2] Half');
      expect(stdout.split('\x1b[2K').at(-1)).toBe('Counted\r\n');
    },
  );
});

describe('a surface gives what the artifact gives by itself', () => {
  test.each([
    ['cli:db/echo', 'db echo', ['--dry-run'], { name: 'é' }, 0, '{"name":"é","dryRun":true}\n'],
    ['cli:exit', 'exit', [], { code: 3 }, 3, '{"exitCode":3}\n'],
    ['cli:refuses', 'refuses', [], {}, 1, '**[no]** Not today.\n'],
    ['cli:large', 'large', [], {}, 0, `${'x'.repeat(900_000)}\n`],
    ['tool:notes/add', 'note add', ['--yes'], { text: 'milk' }, 0, 'Added MILK\n'],
    ['tool:notes/add', 'note add', [], {}, 2, ''],
    ['tool:notes/peek', 'peek', [], { text: 'five!' }, 5, '{"exitCode":5}\n'],
  ])('%s as %s %j', async (routeId, command, args, input, exitCode, printed) => {
    const [invocation, { code, stdout, stderr }] = await Promise.all([
      cli(routeId, command, args, input),
      run(bin, ...command.split(' '), '--input', JSON.stringify(input), ...args),
    ]);
    expect([code, stdout]).toEqual([exitCode, printed]);
    expect(invocation.projection.cli).toMatchObject({ exitCode, text: printed });
    expect(invocation.output.stderr).toBe(stderr);
    expect(invocation.outcome).toEqual(exitCode ? { kind: 'process-exit', exitCode } : { kind: 'success' });
  });

  test.each([
    ['plain', ['a b', '--json'], 2, 'a b|--json\n'],
    ['report', ['a'], 0, '# Report\n'],
    ['report', ['--json', '--', '--json'], 0, '{"argv":["--","--json"]}\n'],
  ])('script:%s %j', async (name, args, exitCode, printed) => {
    const [{ projection }, itself] = await Promise.all([
      service.invoke(`script:${name}`, {}, { surface: { kind: 'script', args } }),
      run(`scripts/${name}.mjs`, ...args),
    ]);
    expect(itself).toEqual({ code: exitCode, stdout: printed, stderr: '' });
    expect(projection.cli).toMatchObject({ exitCode, text: printed });
  });

  test('a shell script saved with a BOM, CRLF and no execute bit', async () => {
    const { projection } = await service.invoke(
      'script:hello',
      {},
      { surface: { kind: 'script', args: ['$x y'] } },
    );
    const { status, stdout } = spawnSync(alone.path('scripts/hello.sh'), ['$x y'], { encoding: 'utf8' });
    expect([status, stdout]).toEqual([4, 'hello $x y\n']);
    expect(projection.cli).toEqual({ exitCode: status, text: stdout });
  });
});

describe('an invocation', () => {
  test('has the context, the document and the value, for an input too long for argv', async () => {
    const input = { text: 'A'.repeat(200_000) };
    const invocation = await cli('tool:notes/add', 'note add', ['--yes'], input);
    expect(invocation).toMatchObject({
      kind: 'tool',
      result: input,
      projection: { cli: { json: input } },
      context: { invocation: { id: invocation.id, surface: 'cli' } },
      output: { truncated: true },
      diagnostics: [],
    });
  });

  test.each([
    ['cli:db/echo', 'succeeded', { code: 'AB8233', pointer: '/name' }],
    ['cli:throws', 'failed', { code: 'AB8252', sourcePath: 'src/cli/throws.ts', line: 5 }],
    ['cli:crashes', 'failed', { code: 'AB8236', sourcePath: 'src/cli/crashes.ts', line: 5 }],
    ['cli:slow', 'failed', { code: 'AB8236', message: expect.stringContaining('50 ms') }],
    ['script:wrong', 'failed', { code: 'AB8252' }],
    ['script:absent', 'failed', { code: 'AB8251', message: expect.stringContaining('/no/such/interpreter') }],
    ['script:nowhere', 'failed', { code: 'AB8251' }],
  ])('of %s has %s', async (routeId, status, diagnostic) => {
    expect(await service.invoke(routeId)).toMatchObject({ status, diagnostics: [diagnostic] });
  });

  test('binds to its own command and file alone', async () => {
    await expect(async () => cli('tool:notes/add', 'peek')).rejects.toMatchObject({
      code: 'AB8253',
      status: 400,
    });
    await expect(service.invoke('cli:unknown')).rejects.toMatchObject({ code: 'AB8231' });
    await expect(service.invoke('cli:note/add')).rejects.toMatchObject({
      code: 'AB8254',
      message: expect.stringContaining('tool:notes/add'),
    });
    rmSync(join(lease.root, 'scripts/chatty.mjs'));
    expect((await service.invoke('script:chatty')).diagnostics).toMatchObject([{ code: 'AB8250' }]);
  });
});

test('a projected tool is one leaf, and a script says which hosts drop it', () => {
  expectToMatch('Manifest', lease.manifest);
  const leaves = listLeaves(lease.manifest);
  expect(leaves.filter(({ key }) => key.includes('add'))).toMatchObject([
    { key: 'tool:notes/add', surfaces: expect.arrayContaining([{ kind: 'cli', command: 'note add' }]) },
  ]);
  expect(leaves.find(({ key }) => key === 'script:hello')).toMatchObject({
    hosts: ['claude'],
    dropped: [{ host: 'codex' }, { host: 'cursor' }],
  });
});
