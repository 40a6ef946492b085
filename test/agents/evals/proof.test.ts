import { expect, test } from 'vitest';
import { improve } from '../../../server/agents/evals/improve/improve.ts';
import { everyCase, simulate } from './improve-simulation.ts';
import { agentsFile, caseFile, openProject, skillFile } from './support.ts';

const byDefault = {
  from: 'current',
  budget: 1,
  signal: new AbortController().signal,
};
const wants = (id: string, word: string) => caseFile(id, { assertions: [{ answer: { contains: word } }] });
const lastLine = 'tail -n 1 "$SKILL_DIR/SKILL.md"';

test.for([1, 2, 5, 10])('with %i cases, harmful edits are left and good ones taken', async (cases) => {
  expect((await simulate(everyCase(cases, 0.5, 0.3), 300)).adopted).toBeLessThanOrEqual(0.05);
  expect((await simulate(everyCase(cases, 0.3, 0.9), 300)).adopted).toBeGreaterThanOrEqual(0.8);
});

/** The base fails its first sample alone, and the candidate passes its first alone. */
const lucky = {
  'SKILL.md': skillFile('-ne'),
  ...wants('greets', 'Hello'),
  ...agentsFile({
    default: `if [ $SAMPLE_INDEX "$(${lastLine})" 1 ]; then echo Hello; fi`,
    editor: 'echo -eq >> SKILL.md',
  }),
};

test('a candidate that wins one sample by luck is not switched to, unless -n 1 asks for that proof', async () => {
  const { evals } = await openProject(lucky);
  expect(await improve(evals, byDefault)).toMatchObject({
    switched: false,
    attempts: [{ reason: 'It scores lower than v1.' }],
  });
  expect(await improve(evals, { ...byDefault, samples: 1 })).toMatchObject({ switched: true });
});

test('a proof takes fresh samples of both sides, and more of them until it can tell', async () => {
  const { evals, run } = await openProject({
    'SKILL.md': skillFile('Bye'),
    ...wants('greets', 'Hello'),
    ...caseFile('ends', { assertions: [{ exitCode: 0 }] }),
    ...agentsFile({ default: lastLine, editor: 'echo Hello >> SKILL.md' }),
  });
  const earlier = (await run({ samples: 3 })).samples.map(({ executionId }) => executionId);
  const { switched, attempts } = await improve(evals, byDefault);
  const { difference, candidate } = attempts[0].comparison;
  expect([switched, difference.verdict]).toEqual([true, 'better']);
  const { run: proof, samples } = evals.run(candidate.runId);
  expect(proof).toMatchObject({ samples: 6, progress: { total: 24, reused: 12 } });
  expect(samples.filter(({ executionId }) => earlier.includes(executionId))).toEqual([]);
});

test('a higher score that may be luck does not win with the samples that -n gives', async () => {
  const { evals } = await openProject({
    ...lucky,
    ...agentsFile({ default: lastLine, editor: 'echo Hello >> SKILL.md' }),
  });
  expect(await improve(evals, { ...byDefault, samples: 2 })).toMatchObject({
    switched: false,
    attempts: [{ reason: expect.stringContaining('could be luck') }],
  });
});

test('a version that passes its one sample by luck is still improved', async () => {
  const { evals } = await openProject({
    ...lucky,
    'SKILL.md': skillFile('-eq'),
    ...agentsFile({
      default: `if [ $SAMPLE_INDEX "$(${lastLine})" 1 ]; then echo Hello; fi`,
      editor: 'echo -ge >> SKILL.md',
    }),
  });
  expect(await improve(evals, byDefault)).toMatchObject({ switched: true });
});

test('--cases chooses what the editor learns from, and the proof still sees harm to the others', async () => {
  const { evals } = await openProject({
    'SKILL.md': skillFile('Bye'),
    ...wants('greets', 'Hello'),
    ...wants('parts', 'Bye'),
    ...caseFile('unwritten', { prompt: 'TODO(draft)', assertions: [{ exitCode: 0 }] }),
    ...agentsFile({ default: lastLine, editor: 'grep -q parts || echo Hello >> SKILL.md' }),
  });
  expect(await improve(evals, { ...byDefault, caseIds: ['greets'] })).toMatchObject({
    switched: false,
    attempts: [{ reason: 'It scores the same as v1.' }],
  });
});
