import { expect, test } from 'vitest';
import { evalJunit } from '../../../cli/print/eval-junit.ts';
import { formatComparison } from '../../../cli/print/scorecard.ts';
import { agentsFile, caseFile, greetFiles, openProject, skillFile } from './support.ts';

test('reports and personal settings make no new version, and a switch leaves them', async () => {
  const { project, evals, run } = await openProject();
  project.write({
    'reports/eval.xml': evalJunit([await run()]),
    'junit.xml': '',
    '.envrc': 'export A=1\n',
    '.claude/settings.local.json': '{}',
  });
  expect(evals.skills.get('current').id).toBe('v1');
  project.write({ 'sample.xml': '<testsuites name="mine"/>' });
  expect((await evals.skills.switchTo('v1', { dryRun: true })).changes).toEqual([
    { path: 'sample.xml', change: 'removed' },
  ]);
});

test('a sample whose agent never started is in no mean', async () => {
  const { run } = await openProject({
    ...greetFiles,
    ...caseFile('greets', { setup: 'test $SAMPLE_INDEX = 1' }),
  });
  const { samples, scorecard } = await run({ samples: 2 });
  expect(samples[0].durationMs).toBeGreaterThan(0);
  expect(scorecard.rows[0].total).toMatchObject({ inconclusive: 1, meanDurationMs: samples[0].durationMs });
});

test("the scorecard does not set one judge's scores beside another's", async () => {
  const judging = (score) =>
    agentsFile({ default: 'true', judge: `echo '{"criteria":[{"score":${score}}]}'` });
  const { project, evals, run } = await openProject({
    'SKILL.md': skillFile('Hello'),
    ...caseFile('greets', { grade: { adapter: 'rubric', with: { criteria: ['It is kind.'] } } }),
    ...judging(0),
  });
  const scores = () => evals.results().scorecards[0].rows.map(({ total }) => total.score);
  await run({ versions: ['none'] });
  project.write(judging(1));
  await run();
  expect(scores()).toEqual([undefined, 1]);
  await run({ kind: 'grade', versions: ['none'] });
  expect(scores()).toEqual([1, 1]);
});

test('a comparison says when the agent changed along with the version', async () => {
  const { project, evals, run } = await openProject();
  const base = (await run()).run.id;
  project.write({ 'SKILL.md': skillFile('Hi') });
  expect(evals.compare({ base, candidate: (await run()).run.id }).changedAgents).toEqual([]);
  project.write(agentsFile({ default: 'true' }));
  const comparison = evals.compare({ base, candidate: (await run()).run.id });
  expect(formatComparison(comparison)).toContain('The settings of the agent default differ');
});

test('a reserved name is said to be', async () => {
  const { evals } = await openProject({
    ...greetFiles,
    ...caseFile('all'),
    ...agentsFile({ all: 'true' }),
    '.workbench/versions.yaml': 'versions: { v2: current }',
  });
  expect(evals.cases().diagnostics.filter(({ message }) => message.includes('is reserved'))).toHaveLength(3);
});
