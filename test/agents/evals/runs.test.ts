import { chmodSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchProject, toolSource } from '../../support/project.ts';
import { agentsFile, caseFile, greetFiles, openProject, refusal, skillFile } from './support.ts';

const statuses = ({ samples }) => samples.map(({ status }) => status);
const executions = ({ samples }) => samples.map(({ executionId }) => executionId);

describe('reuse', () => {
  test('running and grading are separate, and each repeats only what changed', async () => {
    const { project, evals, run } = await openProject();
    expect(await refusal(() => run({ kind: 'grade' }))).toMatchObject({ code: 'AB9008' });
    const ran = await run({ kind: 'run', samples: 2 });
    expect(statuses(ran)).toEqual(['ungraded', 'ungraded']);
    const graded = await run({ kind: 'grade' });
    expect(statuses(graded)).toEqual(['passed', 'passed']);
    expect(executions(graded)).toEqual(executions(ran));
    expect(statuses(evals.run(ran.run.id))).toEqual(['passed', 'passed']);
    expect((await run({ samples: 3 })).run.progress).toMatchObject({ finished: 3, reused: 2 });

    project.write({ '.workbench/cases/greets/tests/test.sh': 'exit 1\n' });
    expect(evals.results().scorecards).toMatchObject([{ eval: 'draft', rows: [] }]);
    const regraded = evals.run((await (await evals.grade(ran.run.id)).finished).id);
    expect(regraded.run).toMatchObject({ eval: 'eval-v2', versions: ['v1'], gradeOf: ran.run.id });
    expect([statuses(regraded), executions(regraded)]).toEqual([['failed', 'failed'], executions(ran)]);
    expect(evals.results({ eval: 'all' }).scorecards.map(({ rows }) => rows[0].total.score)).toEqual([1, 0]);

    const again = await run({ kind: 'grade', rerun: true, samples: 1 });
    expect(again.samples[0].executionId).toBe(ran.samples[0].executionId);
    expect(again.samples[0].gradeId).not.toBe(regraded.samples[0].gradeId);
    expect(executions(await run({ rerun: true }))).not.toContain(ran.samples[0].executionId);
    expect(evals.job(ran.samples[0].executionId).grade.outcome).toBe('passed');
  });

  test.each([
    ['the skill', { 'SKILL.md': skillFile('Hi') }, 0],
    ['the prompt', caseFile('greets', { prompt: 'Greet Bo.', grade: { adapter: 'tests' } }), 0],
    ['a starting file', { '.workbench/cases/greets/files/a.txt': 'a' }, 0],
    ['the agent', agentsFile({ default: 'true' }), 0],
    ['another case', caseFile('other'), 1],
    ['an assertion', caseFile('greets', { assertions: [{ exitCode: 0 }] }), 1],
    ['a secrets file', { '.env': 'A=1' }, 1],
  ])('after a change to %s', async (_, change, reused) => {
    const { project, run } = await openProject();
    await run({ kind: 'run' });
    project.write(change);
    expect((await run({ kind: 'run', caseIds: ['greets'] })).run.progress.reused).toBe(reused);
  });

  test('a local agent runs the test script, so a new script is a new execution', async () => {
    const { project, run } = await openProject({
      ...greetFiles,
      '.workbench/agents.yaml': 'agents: { default: { adapter: local } }',
      '.workbench/cases/greets/tests/test.sh': 'grep Hello "$SKILL_DIR/SKILL.md"',
    });
    expect(statuses(await run({ versions: ['none', 'current'] }))).toEqual(['failed', 'passed']);
    project.write({ '.workbench/cases/greets/tests/test.sh': 'true' });
    expect((await run({ kind: 'run' })).run.progress.reused).toBe(0);
  });
});

test('each sample has a fresh folder with the starting files, and no provider key', async ({
  onTestFinished,
}) => {
  process.env.EXAMPLE_API_KEY = 'private';
  onTestFinished(() => void delete process.env.EXAMPLE_API_KEY);
  const { evals, run } = await openProject({
    'SKILL.md': skillFile('Hello'),
    ...agentsFile({
      default: 'echo "$SAMPLE_INDEX $(cat)$EXAMPLE_API_KEY" >> notes/log.txt; pwd; ln -s notes link',
    }),
    ...caseFile('log', { prompt: '$(exit 3)', setup: 'echo set >> notes/log.txt' }),
    '.workbench/cases/log/files/notes/log.txt': 'start\r\n',
  });
  const { samples } = await run({ samples: 2 });
  const logs = samples.map(({ executionId }) =>
    evals.artifact(`${executionId}/notes/log.txt`).content.toString(),
  );
  expect(logs).toEqual(['start\r\nset\n1 $(exit 3)\n', 'start\r\nset\n2 $(exit 3)\n']);
  const { execution } = evals.job(samples[0].executionId);
  expect(execution.omitted).toEqual([]);
  expect(existsSync(execution.answer.trim())).toBe(false);
});

test('a project is built from its saved version, and one that does not build is inconclusive', async () => {
  const { project, evals, run } = await openProject(
    {
      'agent-bundle.config.ts':
        "export default { plugin: { name: 'notes' }, evals: { runsDir: 'evidence' } };",
      'src/mcp/notes/tools/add.tsx': toolSource("() => 'added'"),
      'artifact/stale.txt': 'built',
      ...agentsFile({ default: 'cat "$PLUGIN_DIR/agent-bundle.manifest.json"' }),
      ...caseFile('lists', { assertions: [{ answer: { contains: 'tool:notes/add' } }] }),
    },
    scratchProject,
  );
  evals.skills.save();
  project.write({ 'src/mcp/notes/tools/add.tsx': 'export default (' });
  const { samples } = await run({ versions: ['none', 'v1', 'current'] });
  expect(statuses({ samples })).toEqual(['failed', 'passed', 'inconclusive']);
  expect(samples[2].reason).toContain('does not build');
  expect(evals.runsDir).toBe(project.path('evidence'));
  expect(evals.skills.get('v2').files.map(({ path }) => path)).toEqual([
    'agent-bundle.config.ts',
    'package.json',
    'src/mcp/notes/tools/add.tsx',
  ]);
});

test('the scorecard and a comparison tell a better version from a worse one', async () => {
  const { project, evals, run } = await openProject();
  const few = await run({ versions: ['none', 'current'] });
  expect(evals.compare({ base: few.run.id, candidate: few.run.id }).difference).toMatchObject({
    value: 1,
    verdict: 'too-few-samples',
  });
  const good = await run({ versions: ['none', 'current'], samples: 4 });
  project.write({ 'SKILL.md': skillFile('Go away') });
  const bad = await run({ samples: 4 });
  const [card] = evals.results().scorecards;
  expect(card).toMatchObject({ eval: 'eval-v1', current: 'v2' });
  expect(
    card.rows.map(({ version, total, overBaseline }) => [
      version,
      total.samples,
      total.score,
      overBaseline?.verdict,
    ]),
  ).toEqual([
    ['none', 4, 0, undefined],
    ['v1', 4, 1, 'better'],
    ['v2', 4, 0, 'too-few-samples'],
  ]);
  expect(evals.compare({ base: good.run.id, candidate: bad.run.id })).toMatchObject({
    base: { version: 'v1' },
    candidate: { version: 'v2' },
    difference: { verdict: 'worse', value: -1 },
  });
  project.write(caseFile('more'));
  const other = await run();
  expect(await refusal(() => evals.compare({ base: bad.run.id, candidate: other.run.id }))).toMatchObject({
    code: 'AB9011',
  });
});

test('no sample starts past the cost cap, and the scorecard has what the agent reported', async () => {
  const { run } = await openProject({
    ...greetFiles,
    ...agentsFile({
      default: `echo '{"usage":{"costUsd":0.1,"inputTokens":7,"outputTokens":3}}' > "$REPORT_FILE"`,
    }),
  });
  const capped = await run({ samples: 5, concurrency: 1, maxCostUsd: 0.3 });
  expect(capped.run).toMatchObject({
    status: 'cancelled',
    diagnostic: { code: 'AB9006' },
    progress: { finished: 3, ungraded: 0, costUsd: 0.3 },
  });
  expect(capped.scorecard.rows[0].total).toMatchObject({ meanTokens: 10, meanCostUsd: expect.closeTo(0.1) });
  expect((await run({ samples: 5, maxCostUsd: 0.3 })).run).toMatchObject({
    status: 'completed',
    progress: { reused: 3, costUsd: 0.2 },
  });
});

test('samples run side by side, up to the concurrency', async () => {
  const { evals, run } = await openProject();
  const { run: ended } = await run({ samples: 7, concurrency: 3 });
  let open = 0;
  const depths = evals
    .events(ended.id, 0)
    .events.map(({ slot, sample }) => (open += Number(!!slot) - Number(!!sample)));
  expect(Math.max(...depths)).toBe(3);
});

test('shards from other folders merge into one run, under the local ids', async () => {
  const shards = [];
  for (const index of [1, 2]) {
    const shard = await openProject();
    expect((await shard.run({ samples: 3, shard: { index, count: 2 } })).run.progress.total).toBe(3 - index);
    shards.push(shard.evals.runsDir);
  }
  const { project, evals, run } = await openProject({ ...greetFiles, 'SKILL.md': skillFile('Old') });
  evals.skills.save();
  project.write(greetFiles);
  expect(await evals.merge([shards[0]])).toMatchObject([
    { status: 'failed', diagnostic: { code: 'AB9010' } },
  ]);
  const [merged] = await evals.merge(shards);
  expect(merged).toMatchObject({ status: 'completed', versions: ['v2'], progress: { total: 3, passed: 3 } });
  expect(await evals.merge(shards)).toEqual([merged]);
  expect((await run({ samples: 3 })).run.progress.reused).toBe(3);
  expect(await refusal(() => evals.merge([project.root]))).toMatchObject({ code: 'AB9010' });
});

describe('stored data', () => {
  const openSample = async () => {
    const opened = await openProject({ 'SKILL.md': skillFile('Newer') });
    cpSync(join(import.meta.dirname, 'format-1'), opened.evals.runsDir, { recursive: true });
    return { ...opened, id: opened.evals.runs().runs[0].id };
  };

  test('evidence of format 1 opens, and is still reused', async () => {
    const { evals, id } = await openSample();
    const { run, samples } = evals.run(id);
    expect(run).toMatchObject({ status: 'completed', eval: 'eval-v1', versions: ['none', 'v1'] });
    expect(statuses({ samples })).toEqual(['failed', 'passed']);
    const { artifacts, grade } = evals.job(samples[1].executionId);
    expect([grade.score, evals.artifact(artifacts[0].ref).content.toString()]).toEqual([1, 'Hello\n']);
    expect((await (await evals.retry(id)).finished).progress).toMatchObject({ reused: 2 });
  });

  test('a journal cut at any byte keeps its whole samples, and reads as interrupted', async () => {
    const { evals, id } = await openSample();
    const path = join(evals.runsDir, id, 'events.ndjson');
    const text = readFileSync(path, 'utf8');
    for (let length = 0; length < text.length; length += 41) {
      writeFileSync(path, text.slice(0, length));
      const { run, samples } = evals.run(id);
      const whole = text.slice(0, length).match(/sample\.finished.*\n/g)?.length ?? 0;
      expect([run.status, run.progress.finished, samples.length]).toEqual(['interrupted', whole, whole]);
    }
  });

  test('damage and a newer format are named, and hide no other run', async () => {
    const { evals, id } = await openSample();
    const { artifacts, execution } = evals.job(evals.run(id).samples[1].executionId);
    const { sha256 } = execution.files[0];
    const object = join(evals.runsDir, 'objects', sha256.slice(0, 2), sha256.slice(2));
    chmodSync(object, 0o644);
    writeFileSync(object, 'Changed');
    expect(await refusal(() => evals.artifact(artifacts[0].ref))).toMatchObject({ code: 'AB8086' });
    await (await evals.retry(id)).finished;
    rmSync(join(evals.runsDir, id, 'plan.json'));
    writeFileSync(join(evals.runsDir, id, 'plan.json'), '{"format":2}');
    expect(evals.runs()).toMatchObject({
      runs: [{ retryOf: id }],
      diagnostics: [{ code: 'AB8078', message: expect.stringContaining('has format 2') }],
    });
  });
});
