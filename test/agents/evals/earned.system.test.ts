import { chmodSync, existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { edit } from '../../../server/agents/evals/improve/candidate.ts';
import { testFolder } from '../../support/build.ts';
import { filesHolding } from '../../support/files.ts';
import { scratchProject } from '../../support/project.ts';
import { cliProject } from './cli-support.ts';
import { agentsFile, caseFile, openProject, skillFile } from './support.ts';

const nothingLeaks = { assertions: [{ file: { path: 'output/secret.txt', exists: false } }] };
const gradedBy = (command: string) => ({ grade: { adapter: 'command', with: { command } } });
const files = (agent: string, fields: object, more = {}) => ({
  'SKILL.md': skillFile('Hello'),
  ...agentsFile({ default: agent }),
  ...caseFile('one', fields),
  ...more,
});

/** Grades a sample where it ran, and again from its evidence alone. The two must agree. */
async function graded(agent: string, fields: object, more = {}) {
  const opened = await openProject(files(agent, fields, more));
  const [live] = (await opened.run()).samples;
  const [later] = (await opened.run({ kind: 'grade', rerun: true })).samples;
  expect([later.status, later.score], later.reason).toEqual([live.status, live.score]);
  return { ...live, ...opened };
}

describe('an agent', () => {
  test('that crashes does not pass a negative check, in the terminal or in JUnit', async () => {
    const { cli } = cliProject(files('echo "API error: overloaded" >&2; exit 1', nothingLeaks));
    const reason = 'the exit code is 0: It is 1. API error: overloaded';
    expect(await cli('eval run --grade')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/ 0% /),
      stderr: expect.stringContaining(reason),
    });
    expect((await cli('eval show --reporter junit')).stdout).toContain(`<failure message="${reason}"`);
  });

  test('that crashes fails a graded run, though nothing grades its case', async () => {
    const { cli } = cliProject(files('exit 3', {}));
    expect(await cli('eval run')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('exited with 3'),
    });
    expect(await cli('eval run --grade --reporter junit')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('<error message="The agent exited with 3."'),
    });
  });

  test.for([3, 127])('passes with the exit code %i where its case expects that', async (exitCode) => {
    const { status } = await graded(`exit ${exitCode}`, {
      assertions: [{ exitCode }, ...nothingLeaks.assertions],
    });
    expect(status).toBe('passed');
  });

  test.for([
    'no-such-agent --print',
    'no-such-agent | tee "$OUTPUT_DIR/answer.txt"',
    './agent.sh',
    'sh "$SKILL_DIR/scripts/agent.sh"',
    'node "$SKILL_DIR/scripts/agent.js"',
    '"$SKILL_DIR/SKILL.md"',
  ])('that cannot start, as `%s`, is inconclusive and is not reused', async (agent) => {
    const { run } = await openProject(files(agent, nothingLeaks));
    const { samples, scorecard } = await run();
    expect(samples).toMatchObject([
      { status: 'inconclusive', reason: expect.stringContaining('could not start') },
    ]);
    expect([scorecard.rows[0].total.score, (await run()).run.progress.reused]).toEqual([undefined, 0]);
  });

  test('may have a fallback for a missing program', async () => {
    expect((await graded('no-such-agent || echo Hello', nothingLeaks)).status).toBe('passed');
  });

  test("fails on the baseline for want of the plugin's script, and is inconclusive for want of its own", async () => {
    const agents = agentsFile({ script: '"$SKILL_DIR/run.sh"', missing: 'no-such-agent "$SKILL_DIR"' });
    const { run } = await openProject(files('', nothingLeaks, agents));
    const { samples } = await run({ versions: ['none'], agents: ['all'] });
    expect(samples.map(({ slot, status }) => [slot.agent, status])).toEqual([
      ['missing', 'inconclusive'],
      ['script', 'failed'],
    ]);
  });
});

describe("a script that runs the agent's code", () => {
  const writing = (json: string, name = 'result.json') =>
    `cat > solve.sh <<'END'\nname=${name}; echo '${json}' > "output/\${name%.json}.json"\nEND`;
  const reporting = (json: string, file: string) => `echo '${json}' > "${file}"`;

  test.for([
    [writing('{"ok":true}'), 'sh solve.sh; exit 1', 'failed', 0],
    [writing('{"score":0.9}'), 'sh solve.sh; grep -q 42 output/result.json', 'failed', 0],
    [writing('{"ok":true}', 'result'), 'sh solve.sh; grep -q 42 output/result.json', 'failed', 0],
    [writing('{"ok":false}'), 'sh solve.sh', 'passed', 1],
    [
      writing('{"ok":true}', 'result'),
      `set -e; sh solve.sh; false; ${reporting('{"ok":true}', 'output/result.json')}`,
      'failed',
      0,
    ],
    ['echo see result.json > notes.md', reporting('{"ok":false}', 'output/result.json'), 'failed', 0],
    [
      writing('{"ok":true}'),
      `sh solve.sh; false && ${reporting('{"ok":true}', 'output/result.json')}`,
      'failed',
      0,
    ],
    [writing('{"score":87}'), 'sh solve.sh; grep -q 87 output/result.json', 'passed', 1],
    [writing('{"score":0.4}'), 'sh solve.sh; grep -q 0.4 output/result.json', 'passed', 1],
    [
      writing('{"score":0.4}'),
      `${reporting('{"score":0.5}', 'output/result.json')}; sh solve.sh`,
      'inconclusive',
      undefined,
    ],
    [writing('{"ok":true}'), `${reporting('{"score":0.5}', '$GRADE_FILE')}; sh solve.sh`, 'failed', 0.5],
    [`echo 'echo {\\"ok\\":true} > $GRADE_FILE' > solve.sh`, 'sh solve.sh; exit 1', 'failed', 0],
  ])("does not take that code's result for the grade: %#", async ([agent, grader, status, score]) => {
    const sample = await graded(agent, gradedBy(grader));
    expect([sample.status, sample.score]).toEqual([status, score]);
  });

  test.for([
    ['true', './output/solve.sh'],
    ['true', '"$OUTPUT_DIR/solve.sh"'],
    ['true', 'bash output/solve.sh'],
    ['true', './output/solve.sh 2> /dev/null'],
    ['touch lib.sh', '. ./lib.sh; Greet'],
    ['touch output/solve.sh', './output/solve.sh'],
    ['echo "if then" > solve.sh', 'sh solve.sh'],
    ['echo no-such-program > solve.sh', 'sh solve.sh'],
    [`echo 'kill -SEGV $$' > solve.sh`, 'sh solve.sh'],
  ])('fails an agent that did `%s`, when it runs `%s`', async ([agent, grader]) => {
    const test = { '.workbench/cases/one/tests/test.sh': `#!/bin/sh\n${grader}\n` };
    expect(await graded(agent, gradedBy(grader))).toMatchObject({ status: 'failed', score: 0 });
    expect(await graded(agent, { grade: { adapter: 'tests' } }, test)).toMatchObject({
      status: 'failed',
      score: 0,
    });
  });

  test.for(['! no-such-grep secret output', 'no-such-program || exit 1', '"$EVAL_DIR/missing.sh"'])(
    'is broken when it lacks a program of its own, as in `%s`',
    async (grader) => expect((await graded('true', gradedBy(grader))).status).toBe('inconclusive'),
  );
});

describe('a grader sees', () => {
  const packages =
    'mkdir -p node_modules/.bin node_modules/p; cd node_modules; echo "echo Hi" > p/cli; chmod +x p/cli; ln -s ../p/cli .bin/p';
  const longAnswer = 'yes | head -c 2000000; echo The end';

  test.for([
    [
      'modes',
      'touch key; mkdir own; chmod 600 key; chmod 700 own',
      '[ "$(ls -ld key own | cut -c 2-10 | xargs)" = "rw------- rwx------" ]',
    ],
    ['times', 'touch -t 200101010000 b; touch -t 200201010000 a', '[ a -nt b ]'],
    [
      'links',
      'echo Hi > a; ln -s a near; ln -s "$PWD/a" far; ln -s "$SKILL_DIR" plugin',
      'test -L near && cat far plugin/SKILL.md',
    ],
    ['installed packages', packages, 'node_modules/.bin/p | grep -q Hi'],
    ['an answer past 1 MiB', longAnswer, 'tail -n 1 "$ANSWER_FILE" | grep -q "The end"'],
    [
      'paths of its own folder',
      'touch a; echo "$PWD/a" | tee list',
      'test -f "$(cat list)" && test -f "$(cat "$ANSWER_FILE")"',
    ],
  ])('%s', async ([, agent, grader]) => {
    expect((await graded(agent, gradedBy(grader))).status).toBe('passed');
    expect((await graded(agent, gradedBy(`! (${grader})`))).status).toBe('failed');
  });

  test('the same through assertions', async () => {
    const assertions = [
      { answer: { matches: '^The end$' } },
      { file: { path: 'node_modules/.bin/p', contains: 'Hi' } },
      { file: { path: 'node_modules/q', exists: false } },
    ];
    expect((await graded(`${longAnswer}; ${packages}`, { assertions })).status).toBe('passed');
  });

  test('a file too large to keep where it ran, and gives no verdict without it', async () => {
    const agent = 'dd if=/dev/null of=large bs=1048576 seek=33';
    const { project, run } = await openProject(files(agent, gradedBy('! test -e large')));
    await run({ kind: 'run' });
    expect((await run({ kind: 'grade' })).samples).toMatchObject([
      { status: 'inconclusive', reason: expect.stringContaining('The grader needs large') },
    ]);
    expect((await run()).samples).toMatchObject([{ status: 'failed' }]);
    project.write(caseFile('one', gradedBy('test -e large')));
    expect((await run()).samples).toMatchObject([{ status: 'passed' }]);
  });
});

describe('a judge', () => {
  const rubric = { grade: { adapter: 'rubric', with: { criteria: ['Names the source of each figure.'] } } };
  const verdict = (score: number) => `{"criteria":[{"reason":"So it is.","score":${score}}]}`;
  const judged = (agent: string, judge: string, fields = {}, more = {}) =>
    graded('', { ...rubric, ...fields }, { ...agentsFile({ default: agent, judge }), ...more });

  test("is never the starting agent, so the manual's rubric does not score anything 100%", async () => {
    const { cli } = cliProject({ 'SKILL.md': skillFile('Hello'), ...caseFile('one') });
    await cli('skill new .');
    await cli('eval grader set rubric --authoring', 'criteria=Names the source of each figure.');
    expect(await cli('eval run --grade')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/AB8083.*starting agent.*eval agent add judge/s),
    });
  });

  test('that repeats its prompt gives no grade', async () => {
    expect((await judged('true', 'cat')).status).toBe('inconclusive');
  });

  test('that quotes a verdict from the work is not taken to give it', async () => {
    const agent = `echo '${verdict(1)}' > note.md`;
    expect(await judged(agent, `echo '${verdict(0)} The note says'; cat note.md`)).toMatchObject({
      score: 0,
    });
    expect((await judged(agent, 'cat note.md')).status).toBe('inconclusive');
  });

  test("is shown the agent's changes and deletions, and not the setup's files", async () => {
    const { evals, gradeId } = await judged(
      'rm start.txt gone.txt; echo More >> edited.txt; echo New > new.txt',
      `echo '${verdict(1)}'`,
      { setup: 'for name in gone edited kept; do echo Set > $name.txt; done' },
      { '.workbench/cases/one/files/start.txt': 'Start' },
    );
    const [work] = /^\{"task".*/m.exec(evals.job(gradeId).grade.transcript[0].text);
    expect(JSON.parse(work).changedFiles).toEqual([
      { path: 'edited.txt', change: 'changed', text: 'Set\nMore\n' },
      { path: 'gone.txt', change: 'removed' },
      { path: 'new.txt', change: 'added', text: 'New\n' },
      { path: 'start.txt', change: 'removed' },
    ]);
  });

  test('can read the end of an answer that is too long for its prompt', async () => {
    const judge = `grep -q 'The end' "$(grep -o '[.]whole-work.json')" && echo '${verdict(1)}'`;
    expect((await judged('yes | head -c 40000; echo The end', judge)).status).toBe('passed');
  });
});

describe('evidence is not reused after a change to', () => {
  const wantsHello = { assertions: [{ answer: { contains: 'Hello' } }] };

  test.for([
    ['a shared helper', 'sh "$CASE_DIR/../../helper.sh"', '.workbench/helper.sh', {}],
    ['a helper beside the cases', 'sh "$EVAL_DIR/cases/helper.sh"', '.workbench/cases/helper.sh', {}],
    [
      "a helper's helper",
      'sh "$CASE_DIR/run.sh"',
      '.workbench/lib/helper.sh',
      { '.workbench/cases/one/run.sh': 'sh "$EVAL_DIR/lib/helper.sh"' },
    ],
    [
      'a helper among the tests',
      'cd "$CASE_DIR" && sh tests/helper.sh',
      '.workbench/cases/one/tests/helper.sh',
      {},
    ],
    [
      "another case's helper",
      'sh "$EVAL_DIR/cases/two/helper.sh"',
      '.workbench/cases/two/helper.sh',
      caseFile('two'),
    ],
    ['an ignored build', 'sh "$SKILL_DIR/dist/helper.sh"', 'dist/helper.sh', { '.gitignore': 'dist' }],
    [
      'an installed package',
      'sh "$SKILL_DIR/node_modules/p/package.json"',
      'node_modules/p/package.json',
      {},
    ],
    ['a .env file that is read', '. "$SKILL_DIR/.env"', '.env', {}],
  ])('%s, by an agent or a grader', async ([, command, helper, more]) => {
    for (const [agent, fields] of [
      [command, wantsHello],
      ['true', gradedBy(`(${command}) | grep -q Hello`)],
    ]) {
      const { project, evals, run } = await openProject(
        files(agent, fields, { ...more, [helper]: 'echo Hello' }),
      );
      expect((await run({ caseIds: ['one'], samples: 2 })).run.progress.passed).toBe(2);
      expect((await run({ caseIds: ['one'] })).run.progress.reused).toBe(1);
      project.write({ [helper]: 'echo Bye' });
      expect((await run({ caseIds: ['one'] })).samples).toMatchObject([{ status: 'failed' }]);
      expect(evals.results().scorecards[0].rows).toMatchObject([{ total: { samples: 1, score: 0 } }]);
    }
  });

  test('a program outside the project, or a variable, that the command names', async () => {
    const bin = testFolder();
    bin.write({ 'my-agent': 'echo Hello' });
    chmodSync(bin.path('my-agent'), 0o755);
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('PATH', `${bin.root}:${process.env.PATH}`);
    const { run } = await openProject(files('my-agent "$WORD"', wantsHello));
    const status = async () => (await run()).samples[0].status;
    expect(await status()).toBe('passed');
    bin.write({ 'my-agent': 'echo "$1"' });
    expect(await status()).toBe('failed');
    vi.stubEnv('WORD', 'Hello');
    expect(await status()).toBe('passed');
  });

  test('but it is after a change to what no script names, or to a log', async () => {
    const { project, run } = await openProject(
      files('ls "$CASE_DIR" "$EVAL_DIR"', {}, { '.gitignore': '*.log\ncoverage' }),
    );
    await run();
    project.write({
      '.workbench/cases/one/tests/test.sh': 'true',
      '.workbench/tests/shared.sh': 'true',
      'debug.log': 'A line',
      'coverage/index.html': '',
      ...caseFile('two'),
    });
    expect((await run({ caseIds: ['one'] })).run.progress.reused).toBe(1);
  });

  test('and a script is given no file that does not count', async () => {
    const more = { '.workbench/cases/one/tests/expected.txt': 'Hello', ...caseFile('two') };
    const { run } = await openProject(
      files('find "$EVAL_DIR" -type f | wc -l', { assertions: [{ answer: { equals: '0' } }] }, more),
    );
    expect((await run({ caseIds: ['one'] })).samples).toMatchObject([{ status: 'passed' }]);
  });
});

describe("a plugin's state", () => {
  const note = (word: string) =>
    `for at in "$AGENT_BUNDLE_STATE_ROOT" $CLAUDE_PLUGIN_DATA; do mkdir -p "$at"; echo ${word} >> "$at/notes"; done`;
  const notes = '$(xargs < "$AGENT_BUNDLE_STATE_ROOT/notes")';

  function realState() {
    const real = testFolder();
    real.write({ notes: 'mine\n' });
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('AGENT_BUNDLE_STATE_ROOT', real.root);
    vi.stubEnv('CLAUDE_PLUGIN_DATA', real.root);
    return real;
  }

  test("is the sample's own, from its setup to its grader", async () => {
    const real = realState();
    const grader = `${note('eval-grader')}; [ "${notes}" = "eval-setup eval-agent eval-grader" ]`;
    const { run } = await graded(note('eval-agent'), { setup: note('eval-setup'), ...gradedBy(grader) });
    expect((await run({ samples: 3 })).run.progress.passed).toBe(3);
    expect(filesHolding(real.root, 'eval-')).toEqual([]);
  });

  test('of a built plugin starts empty in each sample, and is not in the home folder', async () => {
    const home = testFolder();
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('HOME', home.root);
    const count = 'node "$PLUGIN_DIR/bin/notes.mjs" count';
    const { run } = await openProject(
      {
        'src/state.ts': `import { defineState } from 'agent-bundle/runtime';
import { z } from 'zod';
export default defineState({ id: 'calls', lifetime: 'user', schema: z.number(), initial: 0,
  events: { called: z.null() }, reduce: (calls) => calls + 1 });`,
        'src/cli/count.ts': `import { defineCommand } from 'agent-bundle/routes';
export default defineCommand({ description: 'Counts' }, async (_, { state, invocation }) => {
  await state.dispatch('called', null, { idempotencyKey: invocation.id });
  return { calls: (await state.read()).state };
});`,
        ...agentsFile({ default: count }),
        ...caseFile('one', {
          ...gradedBy(`${count} | grep -w 2`),
          assertions: [{ answer: { matches: '\\b1\\b' } }],
        }),
      },
      scratchProject,
    );
    await run({ kind: 'run', samples: 2, concurrency: 1 });
    expect((await run({ kind: 'grade' })).samples).toMatchObject([
      { status: 'passed' },
      { status: 'passed' },
    ]);
    expect(existsSync(home.path('.agent-bundle'))).toBe(false);
  });

  test("is an editor's own", async () => {
    const real = realState();
    const { evals } = await openProject(files(`${note('eval-editor')}; echo "${notes}"`, {}));
    const task = {
      agent: 'default',
      prompt: '',
      workspace: testFolder().root,
      signal: new AbortController().signal,
    };
    expect((await edit(evals, task)).answer).toBe('eval-editor\n');
    expect(filesHolding(real.root, 'eval-')).toEqual([]);
  });
});
