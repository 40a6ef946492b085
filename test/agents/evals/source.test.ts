import { chmodSync, existsSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { edit } from '../../../server/agents/evals/improve/candidate.ts';
import { scratchProject } from '../../support/project.ts';
import { agentsFile, caseFile, greetFiles, openProject, refusal, skillFile } from './support.ts';

const casePath = '.workbench/cases/greets/case.yaml';
const agentsPath = '.workbench/agents.yaml';
const scriptPath = '.workbench/cases/greets/tests/test.sh';

test.each([
  [casePath, 'prompt: Hi\ngrade:\n  adapter: test\n', 'AB8080', 3, '`grade.adapter` must be one of'],
  [
    casePath,
    'prompt: Hi\nassertions:\n  - exitCode: 0\n  - skill:\n      name: a\n      usd: true\n',
    'AB8080',
    6,
    '`assertions[1].skill.usd` is not a known field',
  ],
  [
    casePath,
    'prompt: Hi\nassertions:\n  - exitCode: 0\n    skill: { name: a }\n',
    'AB8080',
    3,
    '`assertions[0]`',
  ],
  [
    casePath,
    'prompt: Hi\nassertions:\n  - answer:\n      matches: "("\n',
    'AB8080',
    4,
    '`assertions[0].answer.matches`',
  ],
  [
    casePath,
    'prompt: Hi\nassertions:\n  - file:\n      path: a\n      equals:\n',
    'AB8080',
    5,
    'must be a string',
  ],
  [casePath, 'prompt: Hi\nprompt: Ho\n', 'AB8080', 2, 'not valid YAML'],
  [casePath, 'prompt: Hi\ngrade:\n  adapter:\u00a0none\n', 'AB8080', 3, 'no-break space'],
  [casePath, 'prompt: &a [*a]\n', 'AB8080', 1, 'not valid YAML'],
  [casePath, '# Nothing yet\n', 'AB8080', 1, '`prompt` is required'],
  [casePath, 'description: A\nprompt: TODO(draft) ask\n', 'AB9000', 2, '`prompt`'],
  [casePath, 'prompt: Hi\ngrade:\n  adapter: command\n', 'AB9000', 2, '`grade.with.command`'],
  [
    casePath,
    'prompt: Hi\ngrade:\n  adapter: rubric\n  with:\n    criteria: [TODO(draft)]\n',
    'AB9000',
    5,
    '`grade.with.criteria`',
  ],
  [scriptPath, '#!/bin/sh\n# TODO(draft)\n', 'AB9000', 2, 'placeholder'],
  [
    agentsPath,
    'agents:\n  default:\n    adapter: command\n',
    'AB8079',
    2,
    '`agents.default.with.command` is required',
  ],
  [agentsPath, 'agents:\n  default:\n\tadapter: local\n', 'AB8079', 3, 'not valid YAML'],
  ['.workbench/versions.yaml', 'versions:\n  v1: current\n', 'AB8079', 2, '"v1"'],
  ['.workbench/eval.yml', 'grade: {}\n', 'AB8079', undefined, 'Rename it to eval.yaml'],
])('%s holding %j blocks a launch', async (sourcePath, text, code, line, words) => {
  const { evals, run } = await openProject({ ...greetFiles, [sourcePath]: text });
  const found = await refusal(run);
  expect([found.code, found.sourcePath, found.line]).toEqual([code, sourcePath, line]);
  expect(found.message).toContain(words);
  expect(existsSync(evals.runsDir)).toBe(false);
});

test.each([
  'apiKey: hunter2hunter2',
  `command: run sk-ant-${'hunter2'.repeat(4)}`,
  'env: { OPENAI_API_KEY: hunter2 }',
])('an agent with %s is refused, and the value is not repeated', async (line) => {
  const { evals, run } = await openProject({
    ...greetFiles,
    [agentsPath]: `agents:\n  default:\n    adapter: command\n    with:\n      ${line}\n`,
  });
  expect(await refusal(run)).toMatchObject({ code: 'AB9001', line: 5 });
  expect(JSON.stringify([evals.agents(), evals.cases()])).not.toContain('hunter2');
});

test.each([
  [{ caseIds: ['greest'] }, 'AB8076', 'Did you mean "greets"?'],
  [{ agents: ['Default'] }, 'AB8075', 'Did you mean "default"?'],
  [{ agents: ['constructor'] }, 'AB8075', 'Choose from default, host.'],
  [{ versions: ['curent'] }, 'AB8077', 'Did you mean "current"?'],
  [{ agents: ['host'], deterministicOnly: true }, 'AB8075', 'only local and command agents'],
  [{ samples: 101 }, 'AB8072', 'from 1 to 100'],
  [{ shard: { index: 3, count: 2 } }, 'AB8072', 'from 1 to 2'],
])('the selection %j is refused', async (options, code, words) => {
  const { run } = await openProject({
    ...greetFiles,
    [agentsPath]: 'agents: { default: { adapter: local }, host: { adapter: claude } }',
  });
  expect(await refusal(() => run(options))).toMatchObject({ code, message: expect.stringContaining(words) });
});

test('a draft or broken case does not block the others', async () => {
  const { evals, run } = await openProject({
    ...greetFiles,
    ...caseFile('draft', { prompt: 'TODO(draft)' }),
    '.workbench/cases/broken/case.yaml': '[',
  });
  expect((await run({ caseIds: ['greets'] })).run.progress.passed).toBe(1);
  expect(evals.cases()).toMatchObject({
    cases: [
      { id: 'draft', draft: true },
      { id: 'greets', draft: false },
    ],
    diagnostics: [{ code: 'AB8080' }, { code: 'AB9000' }],
  });
});

test('a BOM and CRLF make no new Eval version, and break no script', async () => {
  const saved = Object.entries(greetFiles).map(([path, text]) => [
    path,
    path === 'SKILL.md' ? text : `\uFEFF${String(text).replaceAll('\n', '\r\n')}`,
  ]);
  const { project, run } = await openProject(Object.fromEntries(saved));
  expect((await run()).run.progress.passed).toBe(1);
  project.write(greetFiles);
  expect((await run()).run).toMatchObject({ eval: 'eval-v1', progress: { reused: 1 } });
});

test.each(['../outside', '.', '.workbench/runs', 'link/runs'])(
  'evidence cannot be kept in %s',
  async (runsDir) => {
    const makeFolder = () => {
      const project = scratchProject();
      symlinkSync('..', project.path('link'));
      return project;
    };
    const config = `export default { plugin: { name: 'notes' }, evals: { runsDir: '${runsDir}' } };`;
    expect(await refusal(() => openProject({ 'agent-bundle.config.ts': config }, makeFolder))).toMatchObject({
      code: 'AB8079',
    });
  },
);

describe('Skill versions', () => {
  test('the same content is the same version, and eval source is no part of it', async () => {
    const { project, evals } = await openProject({
      ...greetFiles,
      '.env.local': 'A=1',
      'junit.xml': '',
      '.workbench/versions.yaml': 'ignore: [junit.xml]',
    });
    expect(evals.skills.get('current').id).toBe('draft');
    const first = evals.skills.save();
    expect(first.files.map(({ path }) => path)).toEqual(['SKILL.md']);
    project.write({ 'SKILL.md': skillFile('Hi') });
    expect(evals.skills.save({ parent: 'v1' })).toMatchObject({ id: 'v2', parent: 'v1' });
    project.write({ 'SKILL.md': skillFile('Hello'), ...caseFile('more') });
    expect(evals.skills.save().id).toBe('v1');
    expect(evals.versions().skills.map(({ id, current }) => [id, current])).toEqual([
      ['v1', true],
      ['v2', false],
    ]);
    expect(evals.skills.get(first.digest.slice(0, 8)).id).toBe('v1');
  });

  test('a switch refuses a draft, and saves it when told to overwrite', async () => {
    const { project, evals } = await openProject({ ...greetFiles, 'bin/run': 'echo' });
    chmodSync(project.path('bin/run'), 0o755);
    evals.skills.save();
    rmSync(project.path('bin'), { recursive: true });
    project.write({
      'SKILL.md': skillFile('Unsaved'),
      bin: 'a file now',
      'notes/new.md': 'New',
      '.env': 'A=1',
    });
    expect(await evals.skills.switchTo('v1', { dryRun: true })).toMatchObject({
      unsaved: true,
      changes: [
        { path: 'SKILL.md', change: 'changed' },
        { path: 'bin', change: 'removed' },
        { path: 'bin/run', change: 'added' },
        { path: 'notes/new.md', change: 'removed' },
      ],
    });
    expect(await refusal(() => evals.skills.switchTo('v1'))).toMatchObject({ code: 'AB9009' });
    expect((await evals.skills.switchTo('v1', { overwrite: true })).savedAs).toBe('v2');
    expect(evals.skills.get('current').id).toBe('v1');
    expect(statSync(project.path('bin/run')).mode & 0o100).toBe(0o100);
    expect(['notes', '.env', casePath].map((path) => existsSync(project.path(path)))).toEqual([
      false,
      true,
      true,
    ]);
    await evals.skills.switchTo('v2');
    expect(readFileSync(project.path('SKILL.md'), 'utf8')).toContain('Unsaved');
  });

  test('a switch does not overwrite an ignored file', async () => {
    const { project, evals } = await openProject({ ...greetFiles, 'notes.md': 'Old' });
    evals.skills.save();
    project.write({ 'notes.md': 'Mine', '.workbench/versions.yaml': 'ignore: [notes.md]' });
    expect(await evals.skills.switchTo('v1', { overwrite: true })).toMatchObject({
      changes: [],
      kept: ['notes.md'],
    });
    expect(readFileSync(project.path('notes.md'), 'utf8')).toBe('Mine');
  });

  test('a project without a src folder builds, though its copy links to node_modules', async () => {
    const { run } = await openProject(
      { ...agentsFile({ default: 'true' }), ...caseFile('ends', { assertions: [{ exitCode: 0 }] }) },
      scratchProject,
    );
    expect((await run()).samples).toMatchObject([{ status: 'passed' }]);
  });

  test('an agent edits a copy of a plugin, which is then saved and measured', async () => {
    const { project, evals, run } = await openProject({
      '.claude-plugin/plugin.json': '{"name":"greeter"}',
      'skills/greet/SKILL.md': skillFile('Hi'),
      'node_modules/dependency/index.js': '',
      ...agentsFile({
        default: 'ls "$PLUGIN_DIR/node_modules/dependency" && cat "$PLUGIN_DIR/skills/greet/SKILL.md"',
        editor: 'cat >> skills/greet/SKILL.md',
      }),
      ...caseFile('greets', { assertions: [{ answer: { contains: 'Hello' } }] }),
      '.workbench/versions.yaml': 'versions: { edited: copy, mine: current }\nignore: [copy]',
    });
    const workspace = project.path('copy');
    evals.skills.copy(evals.skills.save(), workspace);
    await edit(evals, { agent: 'editor', prompt: 'Hello', workspace, signal: new AbortController().signal });
    expect(evals.skills.save({ folder: workspace }).id).toBe('v2');
    const { samples } = await run({ versions: ['all'] });
    expect(samples.map(({ slot, status }) => [slot.version, status])).toEqual([
      ['v2', 'passed'],
      ['v1', 'failed'],
    ]);
  });
});
