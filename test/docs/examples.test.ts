// Every fenced block of the manual is one of these, or the first test fails:
//   a file      It names its path, in a comment on its first line or at the end of the paragraph before it.
//               It is put in its page's project, type-checked and run.
//   commands    `sh` or `console`. Each is parsed (references.test.ts), and is run unless `notRun` says why not.
//   Python      `npm run test:python` runs it.
//   a fragment  Its first line is `// Part of …`, which tells the reader too. It is not checked.
//   a picture   It has no language, or `text`: a diagram, a listing or some output. It is not checked.
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { runProcess } from '../../server/base/processes/runner.ts';
import { cliPath } from '../support/cli.ts';
import { repositoryRoot, scratchFolder } from '../support/project.ts';
import { hasPython } from '../support/python.ts';
import { isolatedEnvironment, startServerProcess } from '../support/server.ts';
import { type Block, blocks, commandsOf, isShell, type ShellCommand } from './manual.ts';
import { filesOf, notesProject, secretGuard } from './projects.ts';

const notRun = {
  'It runs until it is stopped': /agent-bundle (dev|serve-app|trace --follow)\b/,
  'It needs a host, or a browser':
    /agent-bundle (install|uninstall|doctor|open|rehearse)\b|^codex |^node install\.mjs|^export AGENT_BUNDLE_AGENT_API/,
  'It works on this repository, or installs packages (see test/package)':
    /\bnpm |^npx vitest|^alias |agent-bundle init /,
  'It needs the generator that test/contract/python installs': /^openapi-python-client /,
  'It needs a signed-in model': /--adapter claude|--max-cost|skill improve/,
  'It needs an id, a version or a CI job that the reader has': /\b(JOB|RUN|BASE_RUN|INDEX|v2)\b|shards/,
  'It changes the plugin that other commands read (see test/ship/port)': /^agent-bundle port (?!.*--dry-run)/,
  'It needs the mock of its example (see test/hosts/options.hosts.test.ts)': /mock\/tracker\.mjs/,
  'It is slow, and its plainer form is run': /^agent-bundle (check --|validate .*--(json|reporter))/,
};

type Project = 'notes' | 'plain' | 'evals';

function projectOf({ page }: { page: string }): Project {
  if (/plain-|validation|secret-guard|\/port\./.test(page)) return 'plain';
  return page.includes('eval') ? 'evals' : 'notes';
}

const filesIn = (project: Project) => blocks.filter((block) => block.path && projectOf(block) === project);
const runnable = (block: Block) =>
  commandsOf(block)
    .map((command) => ({ ...command, text: command.text.replace(/^npx (?=agent-bundle)/, '') }))
    .filter(({ text }) => !Object.values(notRun).some((pattern) => pattern.test(text)));

function commandsIn(project: Project): ShellCommand[] {
  const all = blocks.filter((block) => projectOf(block) === project).flatMap(runnable);
  return all.filter(
    (command, index) => command.stdout || all.findIndex(({ text }) => text === command.text) === index,
  );
}

const { home, env } = isolatedEnvironment();
home.write({ 'bin/agent-bundle': `#!/bin/sh\nexec node '${cliPath}' "$@"\n` });
chmodSync(home.path('bin/agent-bundle'), 0o755);
afterAll(home.remove);

async function run(cwd: string, { text, exitCode = 0, stdout }: Partial<ShellCommand> & { text: string }) {
  const ended = await runProcess({ command: '/bin/sh', args: ['-c', text], cwd, env, timeoutMs: 100_000 });
  expect(ended.exitCode, `${text}\n${ended.stdout}${ended.stderr}`).toBe(exitCode);
  // A command that could not start exits with 1 too.
  if (exitCode !== 0) expect(ended.stdout, ended.stderr).not.toBe('');
  if (stdout !== undefined) expect(ended.stdout.trimEnd()).toBe(stdout);
  return ended.stdout;
}

test('every block is a file, commands, a fragment or a picture', () => {
  const unexplained = blocks.filter(
    (block) =>
      !block.path &&
      !isShell(block) &&
      !block.text.startsWith('// Part of ') &&
      !['text', 'python'].includes(block.language ?? 'text'),
  );
  expect(unexplained.map(({ place }) => place)).toEqual([]);
});

describe.concurrent('the project of the examples', { timeout: 120_000 }, () => {
  const files = filesIn('notes');
  const project = notesProject(files);
  const build = { text: 'agent-bundle build' };
  let server: Awaited<ReturnType<typeof startServerProcess>>;

  beforeAll(async () => {
    server = await startServerProcess(project);
    await Promise.all([server.built(), run(project.root, build)]);
  }, 120_000);
  afterAll(() => server?.close().finally(project.remove));

  test('has no file twice, and no problem', async () => {
    const paths = files.map(({ path }) => path).filter((path) => path !== 'agent-bundle.config.ts');
    expect(paths).toEqual([...new Set(paths)]);
    expect((await server.built()).build.lastAttempt?.diagnostics).toEqual([]);
  });

  test('passes the contract gate', async ({ expect }) => {
    const adoption = async () => (await server.client.GET('/api/project/adoption')).data?.adoption;
    await expect.poll(adoption, { timeout: 100_000 }).not.toMatchObject({ state: 'checking' });
    expect(await adoption()).toMatchObject({ state: 'passed', diagnostics: [] });
  });

  test('type-checks', async () => {
    await run(project.root, {
      text: `node '${join(repositoryRoot, 'node_modules/ts7/bin/tsc')}' -p tsconfig.all.json`,
    });
  });

  // The gate has made the checks of `check`, whose own command runs on the plain plugin.
  const done = [build.text, 'agent-bundle check'];
  test.for(commandsIn('notes').filter(({ text }) => !done.includes(text)))(
    '$place: $text',
    async (command) => {
      await run(project.root, command);
    },
  );

  const onClaude = { kind: 'event', host: 'claude' } as const;
  /** For each route: a request, and some text of what its page says that it gives. */
  const routes = {
    'tool:notes/words': [{ input: { text: 'a b' } }, 'Words: 2'],
    'tool:notes/measure': [{ input: { text: 'abc' } }, '"size":3'],
    'tool:notes/manifest': [{}, 'typecheck'],
    'tool:notes/files': [{}, 'add-note.js'],
    'tool:notes/project': [{}, '"name":"agent bundle '],
    'tool:notes/add': [{ input: { text: 'a' } }, '"count":'],
    'tool:notes/page_size': [{ userConfig: { pageSize: 3 } }, '3 notes on a page.'],
    'tool:notes/count': [{}, '"notes":3'],
    'tool:notes/save': [{ input: { id: 7, text: 'a' } }, 'Saved.'],
    'tool:notes/clear': [{ answers: [{ accept: { scope: 'all' } }] }, 'Deleted all notes.'],
    'tool:notes/title': [{ input: { text: 'a' }, answers: [{ model: 'Groceries' }] }, 'Groceries'],
    'resource:notes/note': [{ input: { id: '7' } }, /# Note 7 \(en\).*Cite the note's title/],
    'prompt:notes/review': [{ input: { topic: 'milk' } }, 'Review my notes on milk.'],
    'event:tool/before': [
      { surface: onClaude, input: { tool_name: 'Bash', tool_input: { command: 'rm -rf .' } } },
      'one at a time',
    ],
    'event:tool/after': [
      { surface: onClaude, input: { tool_name: 'Bash', tool_input: { command: 'git commit' } } },
      'Add a note about this commit.',
    ],
    'event:stop': [{ surface: onClaude }, 'Run npm test first.'],
    'hook:beforeTool/guard': [{ surface: onClaude }, 'Run mcp__'],
    'cli:text/count': [{ input: { words: ['a'] } }, '"count":1'],
    'script:greet': [{}, 'Hello, you'],
    'script:setup': [{}, 'ready'],
    'script:sync': [{}, 'synced'],
  } as const;

  test('has no route but those below, and has its App and slash command', () => {
    const manifest = readFileSync(project.path('artifact/agent-bundle.manifest.json'), 'utf8');
    const ids = manifest.match(
      /(?<=")(tool|resource|prompt|event|hook|cli|script|app|command):[\w/-]+(?=")/g,
    );
    expect(new Set(ids)).toEqual(new Set([...Object.keys(routes), 'app:notes/board', 'command:why']));
  });

  test.for(Object.entries(routes))('%s answers', async ([routeId, [request, expected]]) => {
    const { data, error } = await server.client.POST('/api/routes/invocations', {
      body: { routeId, ...request },
    });
    expect(error).toBeUndefined();
    const { status, result, projection, diagnostics } = data?.invocation ?? {};
    expect({ status, diagnostics }).toEqual({ status: 'succeeded', diagnostics: [] });
    expect(JSON.stringify({ result, projection })).toMatch(expected);
  });

  test('runs each script that the manual shows', () => {
    const typed = commandsIn('notes').map(({ text }) => text.split(' ').at(-1));
    const scripts = files.map(({ path }) => path).filter((path) => path?.endsWith('.js'));
    expect(typed).toEqual(expect.arrayContaining(scripts));
  });
});

describe.skipIf(!hasPython).concurrent('the plain plugin', { timeout: 120_000 }, () => {
  const plugin = secretGuard(filesIn('plain'));
  afterAll(plugin.remove);

  test.for(commandsIn('plain'))('$place: $text', async (command) => {
    await run(plugin.root, command);
  });
});

describe('evals', { timeout: 180_000 }, () => {
  const walkThrough = 'docs/evals.md';

  test('the walk-through works in its order', async () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    let cwd = '.';
    for (const block of blocks.filter(({ page }) => page === walkThrough)) {
      if (block.path) folder.write({ [`${cwd}/${block.path}`]: block.text });
      for (const command of runnable(block)) {
        if (command.text.startsWith('cd ')) cwd = command.text.slice(3);
        else await run(folder.path(cwd), command);
      }
    }
  });

  const others = filesIn('evals').filter(({ page }) => page !== walkThrough);
  test.for([...new Set(others.map(({ page }) => page))])(
    'the files of %s are read without a problem',
    async (page) => {
      const skill = scratchFolder();
      onTestFinished(skill.remove);
      skill.write({
        'SKILL.md': '---\nname: notes\ndescription: Keeps notes.\n---\n',
        '.workbench/agents.yaml': 'agents: { default: { adapter: local } }',
        '.workbench/cases/add-note/case.yaml': 'prompt: Add a note.',
        '.workbench/cases/add-note/tests/test.sh': 'true',
        '.workbench/skills/house-style/SKILL.md':
          '---\nname: house-style\ndescription: Sets the style.\n---\n',
        ...filesOf(others.filter((block) => block.page === page)),
      });
      const { diagnostics } = JSON.parse(await run(skill.root, { text: 'agent-bundle eval case --json' }));
      expect(diagnostics).toEqual([]);
    },
  );
});
