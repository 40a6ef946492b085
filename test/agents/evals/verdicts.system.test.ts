import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { evalJunit } from '../../../cli/print/eval-junit.ts';
import { formatComparison, formatScorecard } from '../../../cli/print/scorecard.ts';
import { agentHandlers } from '../../../server/api/operations/agent.ts';
import { cliProject } from './cli-support.ts';
import { agentsFile, caseFile, greetFiles, openProject, skillFile } from './support.ts';

const lastLine = 'tail -n 1 "$SKILL_DIR/SKILL.md"';
const wants = (id: string, word: string) => caseFile(id, { assertions: [{ answer: { contains: word } }] });
const twoCases = {
  'SKILL.md': skillFile('Bye'),
  ...agentsFile({ default: lastLine }),
  ...wants('greets', 'Hello'),
  ...wants('parts', 'Bye'),
};

/** Runs the project, changes it, runs it again, and compares the two runs. */
async function compareAfter(files, change, [first, second] = [{}, {}]) {
  const { project, evals, run } = await openProject(files);
  const base = (await run({ samples: 4, ...first })).run.id;
  project.write({ 'SKILL.md': skillFile('Hello'), ...change });
  const candidate = (await run({ samples: 4, ...second })).run.id;
  return {
    ...evals.compare({ base, candidate }),
    swapped: evals.compare({ base: candidate, candidate: base }),
  };
}

describe('a comparison', () => {
  const oneCase = {
    'SKILL.md': skillFile('Bye'),
    ...wants('greets', 'Hello'),
    ...agentsFile({ default: lastLine }),
  };

  test('is not better when a case ran on one side only, and lists that case', async () => {
    const comparison = await compareAfter(twoCases, {}, [{}, { caseIds: ['greets'] }]);
    expect(formatComparison(comparison)).toMatch(
      /v2 against v1: not comparable.* parts, which did not run on both sides/,
    );
    expect(comparison.cases.map(({ difference }) => difference.verdict)).toEqual([
      'better',
      'not-comparable',
    ]);
  });

  test.for([
    ['its settings', agentsFile({ default: 'echo Hello' }), 'The settings of the agent default differ'],
    ['its name too', agentsFile({ strong: 'echo Hello' }), 'ran the agent default, and the other strong'],
  ])('is not better when the agent differs in %s', async ([, change, reason]) => {
    const { difference, cases } = await compareAfter(oneCase, change);
    expect(difference).toMatchObject({ verdict: 'not-comparable', reason: expect.stringContaining(reason) });
    expect(cases[0].difference.verdict).toBe('not-comparable');
  });

  test('is not better when another model answered', async () => {
    const reporting = `${lastLine}; echo "{\\"model\\":\\"$(${lastLine})\\"}" > "$REPORT_FILE"`;
    const { difference } = await compareAfter({ ...oneCase, ...agentsFile({ default: reporting }) }, {});
    expect(difference).toMatchObject({
      verdict: 'not-comparable',
      reason: expect.stringContaining('ran Bye'),
    });
  });

  test('is neither better nor worse by having fewer scored samples', async () => {
    const dying = `[ "$(${lastLine})" = Hello ] && [ $SAMPLE_INDEX -gt 3 ] && kill $$; ${lastLine}`;
    const sizes = [{ samples: 4 }, { samples: 9 }];
    const comparison = await compareAfter({ ...oneCase, ...agentsFile({ default: dying }) }, {}, sizes);
    expect(comparison.candidate.stats).toMatchObject({ passed: 3, inconclusive: 6 });
    expect(comparison.candidate.stats.interval.low).toBeLessThan(0.1);
    expect([comparison.difference.verdict, comparison.swapped.difference.verdict]).toEqual([
      'not-comparable',
      'not-comparable',
    ]);
  });

  test('gives the difference of the two scores that it shows', async () => {
    const dying = `[ "$(${lastLine}) $CASE_ID" = 'Hello parts' ] && kill $$; ${lastLine}`;
    const { base, candidate, difference } = await compareAfter(
      { ...twoCases, ...agentsFile({ default: dying }) },
      {},
    );
    expect(difference).toMatchObject({
      verdict: 'not-comparable',
      value: candidate.stats.score - base.stats.score,
    });
    expect(candidate.stats.inconclusive).toBe(4);
  });

  test('names in its headline a case that goes against it', async () => {
    const more = Object.assign({}, ...['a', 'b', 'c'].map((id) => wants(id, 'Hello')));
    const comparison = await compareAfter({ ...twoCases, ...more }, {});
    expect(formatComparison(comparison)).toMatch(/v2 against v1: better .*It is worse on parts\.$/);
  });

  test('that cannot be made fails the command', async () => {
    const { cli, json } = cliProject(twoCases);
    const { run } = await json('eval run --grade');
    await cli('eval run --grade --cases greets');
    expect(await cli(`eval compare ${run.id} latest`)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('not comparable'),
    });
  });
});

describe('the scorecard', () => {
  test("keeps the rows of an agent's earlier settings, and sets none against another's baseline", async () => {
    const { project, evals, run } = await openProject(twoCases);
    await run({ versions: ['none', 'current'] });
    project.write(agentsFile({ default: 'echo Hello' }));
    await run({ caseIds: ['greets'] });
    const [card] = evals.results().scorecards;
    expect(
      card.rows.map((row) => [row.version, row.earlierSettings, row.cases.map(({ caseId }) => caseId)]),
    ).toEqual([
      ['none', true, ['greets', 'parts']],
      ['v1', undefined, ['greets']],
      ['v1', true, ['parts']],
    ]);
    expect(card.rows[1].overBaseline).toBeUndefined();
    expect(formatScorecard(card)).toMatch(/v1 \(current\) +default +1 of 2.*default \(earlier settings\)/s);
  });

  test('names a run that it cannot read', async () => {
    const { evals, run } = await openProject();
    const { id } = (await run()).run;
    writeFileSync(join(evals.runsDir, id, 'events.ndjson'), 'damaged\n');
    expect(evals.results().diagnostics).toMatchObject([
      { code: 'AB8078', message: expect.stringContaining(id) },
    ]);
  });

  test("of a run agrees with the run's counts once it is graded", async () => {
    const { evals, run } = await openProject();
    const { id } = (await run({ kind: 'run' })).run;
    await run({ kind: 'grade' });
    expect(evals.run(id).run.progress).toMatchObject({ passed: 1, ungraded: 0 });
  });
});

describe('shards', () => {
  const shard = (index: number, samples = 2) => ({ samples, shard: { index, count: 2 } });

  test.for(['run-and-grade', 'grade'])(
    'with different -n do not merge as complete, after a %s',
    async (kind) => {
      const { evals, run } = await openProject();
      for (const options of [shard(1, 6), shard(2, 2)]) {
        await run({ ...options, kind: 'run' });
        await run({ ...options, kind });
      }
      expect(await evals.merge([])).toMatchObject([{ status: 'failed', diagnostic: { code: 'AB9010' } }]);
    },
  );

  test.for([
    ['another source', { 'SKILL.md': skillFile('Bye') }, shard(1)],
    ['another Eval', { '.workbench/cases/greets/tests/test.sh': 'false' }, shard(1)],
    ['another agent', agentsFile({ default: 'true' }), shard(1)],
    ['another number of shards', {}, { shard: { index: 1, count: 3 } }],
    ['more samples', {}, shard(1, 6)],
  ])("of an earlier day, with %s, do not fail today's run", async ([, change, options]) => {
    const cached = await openProject({ ...greetFiles, ...change });
    await cached.run(options);
    cached.project.write(greetFiles);
    for (const index of [1, 2]) await cached.run(shard(index));
    const { evals } = await openProject();
    for (const merged of [await evals.merge([cached.evals.runsDir]), await cached.evals.merge([])])
      expect(merged).toMatchObject([{ status: 'completed', progress: { total: 2, finished: 2, passed: 2 } }]);
  });

  test("leave out no other run of today's source", async () => {
    const job = await openProject({ ...greetFiles, ...caseFile('fails', { assertions: [{ exitCode: 1 }] }) });
    await job.run({ caseIds: ['fails'] });
    for (const index of [1, 2]) await job.run({ ...shard(index), caseIds: ['greets'] });
    const { project, evals } = await openProject();
    rmSync(project.path('.workbench'), { recursive: true });
    expect((await evals.merge([job.evals.runsDir])).map(({ progress }) => progress.failed)).toEqual([1, 0]);
  });
});

test('a cost cap says when it had nothing to count', async () => {
  const { cli, json } = cliProject(greetFiles);
  const note = 'No cost was reported for 2 turns, so the cost cap did not count them.';
  const { stdout, stderr } = await cli('eval run --grade -n 2 --max-cost 1');
  expect([stdout, stderr]).toEqual([
    expect.stringContaining(note),
    expect.stringContaining('No cost was reported'),
  ]);
  expect(evalJunit([await json('eval show')])).toContain(note);
});

test('eval_run measures neither the editor nor a judge', async () => {
  const { evals } = await openProject({
    ...greetFiles,
    ...caseFile('judged', {
      grade: { adapter: 'rubric', with: { criteria: ['It is kind.'], judge: 'critic' } },
    }),
    ...agentsFile({ worker: 'true', editor: 'true', judge: 'true', critic: 'true' }),
  });
  const services = { evals: { open: async () => evals }, recorder: { reporter: { log() {} } } };
  const run = await agentHandlers(services).startScriptedEval({ body: {} });
  expect(evals.run(run.id).run.agents).toEqual(['worker']);
});
