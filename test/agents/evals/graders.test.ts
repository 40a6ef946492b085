import { describe, expect, test } from 'vitest';
import { difference, summarize, wilson } from '../../../server/agents/evals/results/statistics.ts';
import { agentsFile, caseFile, openProject, refusal, skillFile } from './support.ts';

async function grade(agents: Record<string, string>, fields: object) {
  const { evals, run } = await openProject({
    'SKILL.md': skillFile('Hello'),
    ...agentsFile(agents),
    ...caseFile('one', fields),
  });
  const { samples, scorecard } = await run();
  return { ...samples[0], ...evals.job(samples[0].executionId), total: scorecard.rows[0].total, run };
}

const result = (json: string): string => `echo '${json}' > "$OUTPUT_DIR/result.json"`;

test.each([
  ['true', 'passed', 1],
  ['exit 1', 'failed', 0],
  ['grep -q said "$ANSWER_FILE" && test -d .git/refs && test -f "$EVIDENCE_FILE"', 'passed', 1],
  ['grep -q true output/result.json && exit 1', 'failed', 0],
  [`${result('{"ok":true}')}; exit 1`, 'passed', 1],
  [`${result('{"score":0.5}')}; exit 1`, 'failed', 0.5],
  [result('{"ok":false}'), 'failed', 0],
  [result('{"score":0.5}'), 'failed', 0.5],
  [result('{"score":0.8}'), 'passed', 0.8],
  [`${result('{"other":1}')}; exit 1`, 'failed', 0],
  [result('{"score":80}'), 'inconclusive', undefined],
  [result('{"ok":"false"}'), 'inconclusive', undefined],
  [result('{'), 'inconclusive', undefined],
  ['no-such-program', 'inconclusive', undefined],
  ['if then', 'inconclusive', undefined],
  ['kill -9 $$', 'inconclusive', undefined],
])('the grader `%s` is %s, whatever result.json the agent left', async (command, status, score) => {
  const agent = `echo said; mkdir -p .git/refs; ${result('{"ok":true}')}`;
  const graded = await grade(
    { default: agent },
    { grade: { adapter: 'command', with: { command, passScore: 0.8 } } },
  );
  expect([graded.status, graded.score]).toEqual([status, score]);
});

test('a grader out of time is inconclusive, and an agent out of time fails', async () => {
  const slow = { adapter: 'command', with: { command: 'sleep 60', timeoutSeconds: 0.05 } };
  expect(await grade({ default: 'true' }, { grade: slow })).toMatchObject({
    status: 'inconclusive',
    total: { inconclusive: 1 },
  });
  expect(await grade({ default: 'sleep 60' }, { grade: slow, timeoutSeconds: 0.05 })).toMatchObject({
    status: 'failed',
    score: 0,
  });
});

test.each([
  ['a failed setup', 'true', { setup: 'exit 4' }],
  ['an unreadable report', 'echo 1 > "$REPORT_FILE"', {}],
])('%s is inconclusive, and is not reused', async (_, agent, fields) => {
  const { status, total, run } = await grade(
    { default: agent },
    { ...fields, assertions: [{ exitCode: 0 }] },
  );
  expect([status, total.score]).toEqual(['inconclusive', undefined]);
  expect((await run()).run.progress.reused).toBe(0);
});

describe('assertions', () => {
  const reporting = (report: object) => `echo '${JSON.stringify(report)}' > "$REPORT_FILE"`;
  const outcomes = async (agent: string, rows) => {
    const { grade: made, ...sample } = await grade(
      { default: agent },
      { assertions: rows.map(([assertion]) => assertion) },
    );
    expect(made.checks.map(({ outcome }, index) => [rows[index][0], outcome])).toEqual(rows);
    return sample;
  };

  test('hold or fail on what was observed', async () => {
    const report = reporting({
      mcpCalls: [{ server: 'notes', tool: 'add', input: { text: 'a', tag: 'b' } }],
      skills: ['greet'],
      hooks: {
        state: 'ran',
        decisions: [{ event: 'tool/before', nativeEvent: 'PreToolUse', decision: 'deny' }, { event: 'stop' }],
      },
    });
    const sample = await outcomes(
      `${report}; printf 'one\\r\\ntwo\\r\\n' > a.txt; ln -s a.txt link; echo done; exit 3`,
      [
        [{ exitCode: 3 }, 'passed'],
        [{ exitCode: 0 }, 'failed'],
        [{ mcp: { server: 'notes', tool: 'add', input: { text: 'a' } } }, 'passed'],
        [{ mcp: { tool: 'add', input: { text: 'b' } } }, 'failed'],
        [{ mcp: { server: 'other', tool: 'add' } }, 'failed'],
        [{ mcp: { tool: 'add', called: false } }, 'failed'],
        [{ mcp: { tool: 'remove', called: false } }, 'passed'],
        [{ skill: { name: 'greet' } }, 'passed'],
        [{ skill: { name: 'greet', used: false } }, 'failed'],
        [{ hook: { event: 'PreToolUse', decision: 'deny' } }, 'passed'],
        [{ hook: { event: 'tool/before', decision: 'allow' } }, 'failed'],
        [{ hook: { event: 'stop', decision: 'deny', seen: false } }, 'inconclusive'],
        [{ file: { path: 'a.txt', equals: 'one\ntwo', matches: '^two$' } }, 'passed'],
        [{ file: { path: 'a.txt', contains: 'three' } }, 'failed'],
        [{ file: { path: 'a.txt', exists: false } }, 'failed'],
        [{ file: { path: 'b.txt' } }, 'failed'],
        [{ file: { path: 'b.txt', exists: false } }, 'passed'],
        [{ file: { path: 'link', contains: 'one' } }, 'passed'],
        [{ answer: { equals: 'done' } }, 'passed'],
      ],
    );
    expect(sample).toMatchObject({ status: 'failed', score: 9 / 19, reason: 'the exit code is 0: It is 3.' });
  });

  test('never pass on what was not observed', async () => {
    const sample = await outcomes(reporting({ hooks: { state: 'not-run', decisions: [] } }), [
      [{ exitCode: 0 }, 'passed'],
      [{ mcp: { tool: 'remove', called: false } }, 'inconclusive'],
      [{ skill: { name: 'greet', used: false } }, 'inconclusive'],
      [{ hook: { event: 'stop', seen: false } }, 'inconclusive'],
    ]);
    expect(sample).toMatchObject({ status: 'inconclusive', total: { hooksNotRun: 1 } });
  });
});

describe('a rubric', () => {
  const rubric = { grade: { adapter: 'rubric', with: { criteria: ['It greets.', 'It is short.'] } } };

  test('is scored by the judge, which sees the work, and is marked as model-graded', async () => {
    const answer = 'Here:\n```json\n{"criteria":[{"score":1},{"reason":"Wordy.","score":0.5}]}\n```';
    const graded = await grade(
      {
        default: 'echo Hello Ada > note.md',
        judge: `grep -q 'Hello Ada' && test -f note.md && echo '${answer}'`,
      },
      rubric,
    );
    expect(graded).toMatchObject({
      status: 'failed',
      score: 0.75,
      reason: 'It is short.: Wordy.',
      total: { modelGraded: true },
    });
  });

  test.each([
    'echo Looks good',
    `echo '{"criteria":[{"score":1}]}'`,
    `echo '{"criteria":[{"score":1},{"score":1}]}'; exit 1`,
    'cat',
  ])('is inconclusive when the judge does `%s`', async (judge) => {
    expect((await grade({ default: 'true', judge }, rubric)).status).toBe('inconclusive');
  });

  test('needs a judge that is configured', async () => {
    const named = { grade: { adapter: 'rubric', with: { criteria: ['A'], judge: 'critc' } } };
    expect(await refusal(() => grade({ default: 'true', critic: 'true' }, named))).toMatchObject({
      code: 'AB8083',
      message: expect.stringContaining('"critic"'),
    });
  });
});

describe("the intervals agree with Newcombe's published examples", () => {
  const cell = (passed: number, count: number) =>
    Array.from({ length: count }, (_, index) => ({ score: Number(index < passed), durationMs: 0 }));
  const near = (low: number, high: number) => ({
    low: expect.closeTo(low, 3),
    high: expect.closeTo(high, 3),
  });

  test.each([
    [81, 263, 0.2535, 0.3682],
    [15, 148, 0.0598, 0.1644],
    [0, 20, 0, 0.2005],
    [1, 29, 0.0018, 0.1963],
  ])('%i of %i', (passed, count, low, high) => {
    expect(wilson(passed / count, count)).toEqual(near(low, high));
  });

  test.each([
    [56, 70, 48, 80, 0.0428, 0.3422],
    [9, 10, 3, 10, 0.1013, 0.8387],
    [0, 10, 0, 20, -0.2005, 0.3445],
  ])('%i of %i minus %i of %i', (a, m, b, n, low, high) => {
    expect(difference([[cell(b, n), cell(a, m)]]).interval).toEqual(near(low, high));
  });

  test('and each case weighs the same', () => {
    expect(summarize([cell(9, 9), cell(0, 1)])).toMatchObject({
      score: 0.5,
      interval: near(wilson(0.5, 3.6).low, wilson(0.5, 3.6).high),
    });
  });
});
