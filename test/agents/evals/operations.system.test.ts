import { expect, test } from 'vitest';
import { dispatcher } from '../../../server/api/operations/local/index.ts';
import { cliProject } from './cli-support.ts';
import { agentsFile, caseFile, greetFiles, refusal, skillFile } from './support.ts';

test('a run is started, followed and read through operations alone', async () => {
  const dispatch = dispatcher({ root: cliProject(greetFiles).root });
  const latest = () => dispatch('findEvalRun', { body: { ref: 'latest' } });
  expect(await refusal(latest)).toMatchObject({ code: 'AB8074', message: 'There are no runs yet.' });

  const { run } = await dispatch('launchEvalRun', { body: { kind: 'run-and-grade' } });
  const types = [];
  for await (const { type } of await dispatch('streamEvalRun', { params: { runId: run.id }, query: {} }))
    types.push(type);
  expect(types).toEqual(['run.started', 'sample.started', 'sample.finished', 'run.completed']);
  expect((await latest()).run).toMatchObject({ id: run.id, progress: { passed: 1 } });
  const { file } = await dispatch('showEval', { body: { ref: 'latest:greeting.txt' } });
  expect(file).toMatchObject({ encoding: 'utf8', content: 'Hello\n' });
});

test('a malformed request is refused before it changes anything', async () => {
  const { root, read } = cliProject(greetFiles);
  const dispatch = dispatcher({ root });
  // Only `null` removes an agent.
  expect(await refusal(() => dispatch('setEvalAgent', { body: { name: 'default' } }))).toMatchObject({
    code: 'AB1000',
    message: expect.stringContaining('`agent`'),
  });
  expect(read('.workbench/agents.yaml')).toBe(greetFiles['.workbench/agents.yaml']);
  const pruned = await refusal(() => dispatch('pruneEvals', { body: { keep: -1 } }));
  expect(pruned).toMatchObject({ code: 'AB1000', pointer: '/keep' });
});

const improvable = (worker: string) => ({
  'SKILL.md': skillFile('Bye'),
  ...caseFile('greets', { assertions: [{ answer: { contains: 'Hello' } }] }),
  ...agentsFile({ default: worker, editor: 'echo Hello >> SKILL.md' }),
});
const body = { from: 'current', budget: 1, samples: 1 };

test('an improvement streams its runs and edits, and then its result', async () => {
  const { root } = cliProject(improvable('cat "$SKILL_DIR/SKILL.md"'));
  const steps = [];
  for await (const step of await dispatcher({ root })('improveSkill', { body })) steps.push(step);
  expect(steps).toMatchObject([
    { run: { versions: ['v1'] } },
    { edit: { attempt: 1, editor: 'editor' } },
    { run: { versions: ['v1', 'v2'] } },
    { result: { winner: 'v2', switched: true } },
  ]);
});

test('an improvement that is stopped cancels its run, and still gives its attempts', async () => {
  // Only the candidate hangs, so the proof can end in no other way.
  const { root, read } = cliProject(improvable('grep -q Hello "$SKILL_DIR/SKILL.md" && sleep 600; echo Bye'));
  const dispatch = dispatcher({ root });
  const stop = new AbortController();
  let last: unknown;
  for await (const step of await dispatch('improveSkill', { body }, stop.signal)) {
    if (step.run?.versions.length === 2) stop.abort();
    last = step;
  }
  expect(last).toMatchObject({
    result: { switched: false, attempts: [{ candidate: 'v2' }], diagnostics: [{ code: 'AB9063' }] },
  });
  expect((await dispatch('listEvalRuns', {})).runs[0].status).toBe('cancelled');
  expect(read('SKILL.md')).toBe(skillFile('Bye'));
});

test('`eval show` gives a pipe the exact bytes of a file that is not text', async () => {
  const writesBytes = agentsFile({ default: `printf '\\377\\0a' > "$OUTPUT_DIR/a.bin"` });
  const { cli, json } = cliProject({ ...greetFiles, ...writesBytes });
  await cli('eval run');
  expect(await json('eval show latest:a.bin')).toMatchObject({ encoding: 'base64', content: '/wBh' });
  expect((await cli('eval show latest:a.bin')).stdout).toBe(Buffer.from([255, 0, 97]).toString());
});
