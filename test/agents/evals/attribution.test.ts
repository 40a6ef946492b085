// Whose fault a failure is, and whose work a result is.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { testFolder } from '../../support/build.ts';
import { hasPython } from '../../support/python.ts';
import { agentsFile, caseFile, greetFiles, openProject, skillFile } from './support.ts';

const project = (agent: string, grader: string, files = {}) =>
  openProject({
    'SKILL.md': skillFile('Hello'),
    ...agentsFile({ default: agent }),
    ...caseFile('one', { grade: { adapter: 'command', with: { command: grader } } }),
    ...files,
  });

async function statusOf(agent: string, grader: string, files = {}) {
  const { samples } = await (await project(agent, grader, files)).run();
  return samples[0].status;
}

const writesOk = `echo '{"ok":true}' > output/result.json; echo 41`;

test.each([
  [
    "an answer's own result",
    'cat "$SKILL_DIR/a"',
    'test "$(sh "$ANSWER_FILE")" = 42',
    { a: writesOk },
    'failed',
  ],
  ["the plugin's own result", 'true', 'test "$(sh "$SKILL_DIR/a")" = 42', { a: writesOk }, 'failed'],
  [
    'a file that the grader has the code write',
    `echo 'echo {\\"score\\":42} > $1' > a.sh`,
    'sh a.sh output/result.json',
    {},
    'passed',
  ],
  ["a typo in the plugin's script", 'sh "$SKILL_DIR/run.sh"', 'true', { 'run.sh': 'ehco ok' }, 'failed'],
  [
    "a bad #! line in the agent's code",
    `printf '#!/usr/bin/env nosuch\\n' > a; chmod +x a`,
    './a',
    {},
    'failed',
  ],
  ['a glob in the case', 'cat "$CASE_DIR"/*.yaml', 'grep -q Greet "$ANSWER_FILE"', {}, 'passed'],
  [
    "a grader's file that does not parse",
    'true',
    'node "$EVAL_DIR/check.js"',
    { '.workbench/check.js': 'if (' },
    'inconclusive',
  ],
  ["a grader's file that is missing", 'true', 'node "$EVAL_DIR/check.js"', {}, 'inconclusive'],
])('%s', async (_, agent, grader, files, status) => {
  expect(await statusOf(agent, grader, files)).toBe(status);
});

describe.runIf(hasPython)('with Python', () => {
  test.each([
    ['python3 -m my_agent', 'true', {}],
    ['true', 'python3 -m my_tests', {}],
    ['true', 'python3 "$EVAL_DIR/check.py"', { '.workbench/check.py': 'if (' }],
  ])('`%s`, graded by `%s`, is inconclusive', async (agent, grader, files) => {
    expect(await statusOf(agent, grader, files)).toBe('inconclusive');
  });

  test('a failure for want of a module is not reused once it is installed', async () => {
    const modules = testFolder();
    vi.stubEnv('PYTHONPATH', modules.root);
    onTestFinished(() => vi.unstubAllEnvs());
    const { run } = await project('python3 -c "import mylib"', 'true');
    expect((await run()).samples).toMatchObject([{ status: 'failed' }]);
    modules.write({ 'mylib.py': '' });
    expect((await run()).samples).toMatchObject([{ status: 'passed' }]);
  });
});

test('evidence is not reused after a change to a variable that a helper reads', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  const { run } = await project('sh "$EVAL_DIR/h.sh"', 'grep -q on "$ANSWER_FILE"', {
    '.workbench/h.sh': 'echo $MODE',
  });
  for (const [mode, status] of [
    ['on', 'passed'],
    ['off', 'failed'],
  ]) {
    vi.stubEnv('MODE', mode);
    expect((await run()).samples).toMatchObject([{ status }]);
  }
});

test('a version is not better for a change to an ignored starting file', async () => {
  const {
    project: folder,
    evals,
    run,
  } = await project('cat app.log', 'true', {
    '.gitignore': '*.log',
    ...caseFile('one', { assertions: [{ answer: { contains: 'fine' } }] }),
  });
  const ids = [];
  for (const word of ['bad', 'fine']) {
    folder.write({ 'SKILL.md': skillFile(word), '.workbench/cases/one/files/app.log': word });
    ids.push((await run({ samples: 3 })).run.id);
  }
  expect(evals.compare({ base: ids[0], candidate: ids[1] }).difference.verdict).toBe('not-comparable');
});

test('a merge reports each job of a matrix, though their agents have one name', async () => {
  const jobs = [
    await openProject({ ...greetFiles, ...agentsFile({ default: 'true' }) }),
    await openProject(),
  ];
  for (const { run } of jobs) await run();
  const merged = await (await openProject()).evals.merge(jobs.map(({ evals }) => evals.runsDir));
  expect(merged.map(({ progress }) => progress.failed)).toEqual([1, 0]);
});
