import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gatherEvidence } from '../../../server/agents/evals/improve/brief.ts';
import { testFolder } from '../../support/build.ts';
import { openProject } from './support.ts';

/** A project with the evidence that 0.1.0 made of it, in which three of the four verdicts are wrong. */
async function openSample() {
  const opened = await openProject({}, () => {
    const folder = testFolder();
    cpSync(join(import.meta.dirname, 'format-1/wrong-verdicts/project'), folder.root, { recursive: true });
    return folder;
  });
  cpSync(join(import.meta.dirname, 'format-1/wrong-verdicts/runs'), opened.evals.runsDir, {
    recursive: true,
  });
  return opened;
}

const byAgent = ({ samples }) =>
  Object.fromEntries(samples.map(({ slot, status, reused }) => [slot.agent, [status, reused]]));

test('a verdict that 0.1.0 got wrong opens with its evidence, and is put right wherever it is shown', async () => {
  const { evals } = await openSample();
  const runs = evals.runs().runs.toReversed();
  expect(runs.map(({ progress }) => progress)).toMatchObject([
    { passed: 1, failed: 1, inconclusive: 1 },
    { passed: 0, inconclusive: 1 },
  ]);
  const samples = runs.flatMap(({ id }) => evals.run(id).samples);
  expect(samples.map(({ slot, status, score }) => [slot.agent, status, score])).toEqual([
    ['crashes', 'failed', 0],
    ['default', 'passed', 1],
    ['missing', 'inconclusive', undefined],
    ['default', 'inconclusive', undefined],
  ]);
  const { execution, grade } = evals.job(samples[0].executionId);
  expect(execution.transcript.at(-1).text).toBe('API error: overloaded\n');
  expect(grade.checks.map(({ outcome }) => outcome)).toEqual(['failed', 'passed']);
  expect(evals.results().scorecards[0].rows.map(({ total }) => [total.passed, total.score])).toEqual([
    [0, 0],
    [1, 1],
    [0, undefined],
  ]);
});

test('it is not reused, and the sound one beside it is', async () => {
  const { run } = await openSample();
  const selection = { caseIds: ['tidy'], agents: ['all'] };
  expect(byAgent(await run({ ...selection, kind: 'grade' }))).toEqual({
    crashes: ['failed', false],
    default: ['passed', true],
    missing: ['inconclusive', false],
  });
  expect(byAgent(await run(selection))).toEqual({
    crashes: ['failed', false],
    default: ['passed', true],
    missing: ['inconclusive', false],
  });
});

test('a credential that 0.1.0 stored is not shown to an editor', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('TRACKER_TOKEN', 'Summarises a changelog.');
  const { evals } = await openSample();
  const { samples } = evals.run(evals.runs().runs.at(-1).id);
  expect(evals.job(samples[1].executionId).execution.answer).toContain('Summarises a changelog.');
  expect(gatherEvidence(evals, [samples[1]], [])).toContain('description: [hidden]');
});
