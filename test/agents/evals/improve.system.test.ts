import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { improve } from '../../../server/agents/evals/improve/improve.ts';
import { startCli } from '../../support/cli.ts';
import { cliProject } from './cli-support.ts';
import { agentsFile, caseFile, greetFiles, openProject, refusal, skillFile } from './support.ts';

const failing = (editor: string, worker = 'tail -n 1 "$SKILL_DIR/SKILL.md"') => ({
  'SKILL.md': skillFile('Bye'),
  ...caseFile('greets', { assertions: [{ answer: { contains: 'Hello' } }] }),
  ...agentsFile({ default: worker, editor }),
});

const once = {
  from: 'current',
  budget: 1,
  signal: new AbortController().signal,
};

test('a candidate that beats the source replaces it, and .workbench/ stays as it was', async () => {
  // It learns the word from the evidence, and only once it has heard that its first try failed.
  const editor = `brief=$(cat); mkdir .workbench; echo 'grade: {adapter: tests}' > .workbench/eval.yaml
    case $brief in *'the same as v1'*) echo "$brief" | grep -o Hello | head -n 1;; *) echo Hi;; esac >> SKILL.md
    echo "Try $IMPROVE_ATTEMPT."`;
  const { cli, json, read, path } = cliProject(failing(editor));
  const { code, stdout, stderr } = await cli('skill improve --versions current --agents all --budget 3 -n 1');
  expect(stdout).toMatch(/Attempt 1, saved as v2[\s\S]*Not taken[\s\S]*Switched the source from v1 to v3\./);
  expect(stderr).toContain('agent-bundle skill diff v1..v3');
  expect([code, read('SKILL.md'), existsSync(path('.workbench/eval.yaml'))]).toEqual([
    0,
    skillFile('Bye\nHello'),
    false,
  ]);
  expect((await json('skill versions')).skills.at(-1)).toMatchObject({
    id: 'v3',
    parent: 'v1',
    note: 'Try 2.',
    current: true,
  });
  expect(await cli('skill improve')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('v3 passed every'),
  });
});

test('a candidate that does no better is kept, and not switched to', async () => {
  const { cli, read } = cliProject(failing('echo Hi >> SKILL.md'));
  const { code, json } = await cli('skill improve --json');
  expect(json()).toMatchObject({
    switched: false,
    attempts: [{ candidate: 'v2', reason: 'It scores the same as v1.' }],
    diagnostics: [{ code: 'AB9062' }],
  });
  expect([code, read('SKILL.md')]).toEqual([1, skillFile('Bye')]);
});

test('Ctrl-C during an edit does not advise another editor', async () => {
  const { root } = cliProject(failing('sleep 60'));
  const run = startCli(root, ['skill', 'improve', '-n', '1']);
  await expect.poll(() => run.output.stderr).toContain('edits a copy');
  run.child.kill('SIGINT');
  const { code, stderr } = await run.ended;
  expect(stderr).not.toContain('agent add');
  expect(code).toBe(130);
});

const mend = 'echo Hello >> SKILL.md';

test.for([
  { name: 'an editor that fails', files: failing(`${mend}; exit 3`), reason: /ended with 3/ },
  { name: 'an editor that changes nothing', files: failing('true'), reason: /changed no file/ },
  {
    name: 'a file that differs from .workbench by case',
    files: failing(`${mend}; mkdir .Workbench; touch .Workbench/x`),
    reason: /may not/,
  },
  {
    name: 'a proof with an inconclusive sample',
    files: failing(
      `${mend}; touch die`,
      `[ -e "$SKILL_DIR/die" ] && [ $SAMPLE_INDEX = 2 ] && kill $$; cat "$SKILL_DIR/SKILL.md"`,
    ),
    reason: /inconclusive on greets/,
  },
  {
    name: 'a higher mean that surely breaks a case',
    files: {
      ...failing(mend),
      ...caseFile('greets-too', { assertions: [{ answer: { contains: 'Hello' } }] }),
      ...caseFile('parts', { assertions: [{ answer: { contains: 'Bye' } }] }),
    },
    reason: /worse than v1 on parts/,
  },
])('$name does not win', async ({ files, reason }) => {
  const { evals } = await openProject(files);
  expect(await improve(evals, { ...once, samples: 3 })).toMatchObject({
    switched: false,
    attempts: [{ reason: expect.stringMatching(reason) }],
  });
  expect(evals.skills.get('current').id).toBe('v1');
});

test.for([
  { path: 'notes.md', message: 'The source changed while it worked.' },
  { path: '.workbench/cases/greets/files/a.txt', message: 'The Eval changed while it worked.' },
])('an edit to $path during the proof stops the switch', async ({ path, message }) => {
  const { evals, project } = await openProject(failing(mend));
  const onStep = ({ run }) => {
    if (run?.versions.length === 2) project.write({ [path]: 'Mine.' });
  };
  expect(await improve(evals, { ...once, onStep })).toMatchObject({
    winner: 'v2',
    switched: false,
    diagnostics: [{ message }],
  });
  expect(existsSync(project.path(path))).toBe(true);
});

test('a dry run proves a winner and leaves the source, and the cost cap counts the editor', async () => {
  const { evals } = await openProject(failing(`${mend}; echo '{"usage":{"costUsd":2}}' > "$REPORT_FILE"`));
  expect(await improve(evals, { ...once, maxCostUsd: 1 })).toMatchObject({
    costUsd: 2,
    attempts: [{ reason: 'It was not proved.' }],
    diagnostics: [{ code: 'AB9063' }],
  });
  expect(await improve(evals, { ...once, dryRun: true })).toMatchObject({
    winner: 'v2',
    switched: false,
    diagnostics: [],
  });
  expect(evals.skills.get('current').id).toBe('v1');
});

test('ungraded cases give nothing to improve from', async () => {
  const { evals } = await openProject({ ...greetFiles, ...caseFile('greets') });
  expect((await refusal(() => improve(evals, once))).message).toBe('Nothing grades the selected cases.');
});
