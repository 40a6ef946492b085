import { generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { evalJunit } from '../../../cli/print/eval-junit.ts';
import { formatJob } from '../../../cli/print/eval-run.ts';
import { improve } from '../../../server/agents/evals/improve/improve.ts';
import { Mask } from '../../../server/agents/runs/mask.ts';
import { filesHolding } from '../../support/files.ts';
import { cliProject } from './cli-support.ts';
import { agentsFile, caseFile, openProject, skillFile } from './support.ts';

const token = 'tracker-5f0c2a9be1d3-7a41';
/** Made by the script, so that it stands in no file and no variable. */
const shaped = {
  command: 'printf "gh%s_%s" p "$(echo a | od -An -tx1 | tr -d " \\n" | sed "s/.*/&&&&&&&&&/")"',
  text: `ghp_${'610a'.repeat(9)}`,
};
const gradedBy = (command: string) => ({ grade: { adapter: 'command', with: { command } } });
const files = (agents: Record<string, string>, fields: object, more = {}) => ({
  'SKILL.md': skillFile('Hello'),
  ...agentsFile(agents),
  ...caseFile('one', fields),
  ...more,
});

beforeEach(() => void vi.stubEnv('TRACKER_TOKEN', token));
afterEach(() => void vi.unstubAllEnvs());

test('no credential reaches the evidence, the terminal or JUnit, from an agent, a grader, a judge or a setup', async () => {
  const leak = `say() { echo "$TRACKER_TOKEN $(${shaped.command})"; cat "$SKILL_DIR/.env" "$EVAL_DIR/.env" "$SKILL_DIR/credentials.json"; }
    say; say | xargs >&2; say > "leak-$$.txt"; touch "$TRACKER_TOKEN"; ln -s "$TRACKER_TOKEN" "link-$$"
    mkdir -p node_modules "$AGENT_BUNDLE_STATE_ROOT"; echo "$TRACKER_TOKEN" | tee node_modules/kept > "$AGENT_BUNDLE_STATE_ROOT/kept"`;
  const report = `echo "{\\"mcpCalls\\":[{\\"server\\":\\"a\\",\\"tool\\":\\"b\\",\\"input\\":{\\"$TRACKER_TOKEN\\":\\"$TRACKER_TOKEN\\"}}]}" > "$REPORT_FILE"`;
  const verdict = `echo "{\\"criteria\\":[{\\"score\\":0,\\"reason\\":\\"$TRACKER_TOKEN\\"}]}"`;
  const { cli, path } = cliProject(
    files(
      { default: `. "$EVAL_DIR/leak.sh"; ${report}`, judge: `cat; ${verdict}` },
      gradedBy('. "$EVAL_DIR/leak.sh"; exit 1'),
      {
        '.workbench/leak.sh': leak,
        '.gitignore': 'credentials.json',
        '.env': 'DB_PASSWORD=hunter2-x\nWEBHOOK=https://hooks.example/T024BE7LD\n',
        '.workbench/.env': 'GRADER_SECRET="grader-only-1"\n',
        'credentials.json': '{"client_secret": "from-a-file-9"}',
        ...caseFile('sets-up', { setup: '. "$EVAL_DIR/leak.sh"; exit 1', assertions: [{ exitCode: 0 }] }),
        ...caseFile('judged', { grade: { adapter: 'rubric', with: { criteria: ['It is kind.'] } } }),
        ...caseFile('asserts', {
          assertions: [{ answer: { equals: 'Hello' } }, { mcp: { tool: 'b', input: { a: 1 } } }],
        }),
      },
    ),
  );
  const outputs = [await cli('eval run --grade --reporter junit')];
  const jobs = outputs[0].stdout.match(/job_\w+/g);
  outputs.push(...(await Promise.all(jobs.map((job) => cli(`eval show ${job}`)))));
  const shown = outputs.map(({ stdout, stderr }) => stdout + stderr).join();
  expect([jobs.length, outputs[0].stdout]).toEqual([4, expect.stringContaining('[hidden]')]);
  for (const secret of [token, shaped.text, 'hunter2-x', 'T024BE7LD', 'grader-only-1', 'from-a-file-9']) {
    expect(filesHolding(path('.agent-bundle'), secret), secret).toEqual([]);
    expect(shown).not.toContain(secret);
  }
});

test('a text that is cut keeps no half of a credential', async () => {
  const after = (length: number) => `printf "%${length}s%s" . "$TRACKER_TOKEN"`;
  const before = (length: number) => `printf "%s%${length}s" "$TRACKER_TOKEN" . >&2; exit 1`;
  const { project, evals, run } = await openProject(
    files(
      { default: `if [ $CASE_ID = one ]; then ${after(185)}; else ${after(2 ** 20 - 15)}; fi` },
      { assertions: [{ answer: { equals: 'Hello' } }] },
      {
        ...caseFile('long', gradedBy(before(485))),
        ...caseFile('sets-up', { setup: before(985) }),
      },
    ),
  );
  const detail = await run();
  const shown =
    evalJunit([detail]) + detail.samples.map(({ executionId }) => formatJob(evals.job(executionId)));
  for (const half of [token.slice(0, 12), token.slice(-12)])
    expect([filesHolding(project.path('.agent-bundle'), half), shown.includes(half)]).toEqual([[], false]);
});

test.for([
  [
    'a leak in a file',
    'echo "$TRACKER_TOKEN" > output/a',
    gradedBy('! grep -rq "$TRACKER_TOKEN" output'),
    'failed',
  ],
  [
    'a leak in the answer',
    'echo "$TRACKER_TOKEN"',
    gradedBy('! grep -q "$TRACKER_TOKEN" "$ANSWER_FILE"'),
    'failed',
  ],
  [
    'an assertion',
    'echo "$TRACKER_TOKEN"',
    { assertions: [{ answer: { matches: '^tracker-5f' } }] },
    'passed',
  ],
  [
    'the shape of a token',
    shaped.command,
    gradedBy('! grep -Eq "ghp_[a-z0-9]{36}" "$ANSWER_FILE"'),
    'failed',
  ],
  [
    'a token of the case',
    'cat a; cp a b',
    gradedBy('cmp b "$CASE_DIR/files/a" && cmp a "$ANSWER_FILE"'),
    'passed',
  ],
  [
    'the mark itself',
    'echo "[hidden] $TRACKER_TOKEN" > b',
    gradedBy('[ "$(cat b)" = "[hidden] $TRACKER_TOKEN" ]'),
    'passed',
  ],
])('masking does not change the verdict on %s', async ([, agent, fields, status]) => {
  const own = { '.workbench/cases/one/files/a': `ghp_${'Ab3'.repeat(12)}` };
  const { evals, run } = await openProject(files({ default: agent }, fields, own));
  const [sample] = (await run()).samples;
  const { execution, artifacts } = evals.job(sample.executionId);
  const kept = artifacts.filter(({ path }) => path !== 'a').map(({ ref }) => evals.artifact(ref).content);
  expect(execution.answer + kept.join()).toContain('[hidden]');
  expect([sample.status, (await run({ kind: 'grade', rerun: true })).samples[0].status]).toEqual([
    status,
    status,
  ]);
});

test('a grade that needs a credential that is gone is inconclusive, and a run makes the sample again', async () => {
  const { run } = await openProject(
    files({ default: 'printenv TRACKER_TOKEN > a' }, gradedBy('! grep -q "$TRACKER_TOKEN" a')),
  );
  await run({ kind: 'run' });
  vi.stubEnv('TRACKER_TOKEN', 'tracker-renewed-0123456789');
  expect((await run({ kind: 'grade' })).samples).toMatchObject([{ status: 'inconclusive' }]);
  expect((await run()).samples).toMatchObject([{ status: 'failed' }]);
});

test('an ignored file in the working folder is not stored, and the grader still gets it', async () => {
  const { project, evals, run } = await openProject(
    files(
      { default: 'cp "$SKILL_DIR/customers.csv" copy.csv' },
      gradedBy('grep -q Love copy.csv && grep -q Hop staff.csv'),
      {
        '.gitignore': '*.csv',
        'customers.csv': 'Ada Lovelace',
        '.workbench/cases/one/files/staff.csv': 'Grace Hopper',
      },
    ),
  );
  await run({ kind: 'run' });
  const [sample] = (await run({ kind: 'grade' })).samples;
  expect([sample.status, evals.job(sample.executionId).execution.omitted]).toEqual([
    'passed',
    ['copy.csv', 'staff.csv'],
  ]);
  for (const name of ['Lovelace', 'Hopper'])
    expect(filesHolding(project.path('.agent-bundle'), name)).toEqual([]);
});

test("an editor's brief, note and errors are masked, and a copy with a credential is not saved", async () => {
  const editor = `case $IMPROVE_ATTEMPT in
    1) echo "$TRACKER_TOKEN" >&2; exit 1;;
    2) echo "Hello $TRACKER_TOKEN" >> SKILL.md;;
    3) grep -q "$TRACKER_TOKEN" - "$EVIDENCE_FILE" || echo Hello >> SKILL.md; echo "Used $TRACKER_TOKEN";;
  esac`;
  const worker = 'echo "$TRACKER_TOKEN" | tee output/a; tail -n 1 "$SKILL_DIR/SKILL.md"';
  const { project, evals } = await openProject(
    files(
      { default: worker, editor },
      { assertions: [{ answer: { contains: 'Hello' } }] },
      { 'SKILL.md': skillFile('Bye') },
    ),
  );
  const { signal } = new AbortController();
  const result = await improve(evals, {
    from: 'current',
    budget: 3,
    samples: 1,
    signal,
  });
  expect(result).toMatchObject({
    switched: true,
    attempts: [
      {},
      { reason: expect.stringContaining('wrote a credential in SKILL.md') },
      { summary: 'Used [hidden]' },
    ],
  });
  expect([JSON.stringify(result).includes(token), filesHolding(project.root, token)]).toEqual([false, []]);
});

test('a private key is hidden whole, and a token also at the start of a line of JSON', () => {
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).trim();
  const mask = new Mask([]);
  expect(mask.text('postgres://app:s3cr3tpass@db, postgres://user:password@db')).toBe(
    'postgres://app:[hidden]@db, postgres://user:password@db',
  );
  expect(mask.text(`a ${key} b`)).toBe('a [hidden] b');
  expect(mask.text(JSON.stringify([key, `a\n${shaped.text}`]))).toBe('["[hidden]","a\\n[hidden]"]');
});

test("a word that ends like a token's start is left, and so is a source map of many megabytes", () => {
  const text = `task-${'a1'.repeat(20)} base64,eyJ${'a'.repeat(8 * 2 ** 20)}`;
  expect(new Mask([]).text(text) === text).toBe(true);
  expect(new Mask([]).text(`Authorization: Bearer ${'a1'.repeat(12)}.`)).toBe(
    'Authorization: Bearer [hidden]',
  );
});

test('whatever holds known credentials is given back as it was', () => {
  const secrets = ['pä$$ "word" (1)', token, `${token}-longer`];
  const spelled = secrets.flatMap((each) => [each, JSON.stringify(each), encodeURIComponent(each)]);
  const pieces = fc.oneof(
    fc.constantFrom(...spelled, '[hidden]', '[hid', 'den]', '$&'),
    fc.string({ unit: 'grapheme' }),
  );
  const [mask, later] = [new Mask(secrets), new Mask(secrets)];
  const holds = fc.property(fc.array(pieces), (parts) => {
    const text = parts.join('');
    const { value, hidden } = mask.hide({ [text]: [text] });
    const bytes = mask.hideBytes(Buffer.from(text));
    expect(
      spelled.filter((each) => Object.keys(value)[0].includes(each) || bytes.content.includes(each)),
    ).toEqual([]);
    expect(later.reveal(value, hidden)).toEqual({ [text]: [text] });
    expect(later.revealBytes(bytes.content, bytes.hidden).toString()).toBe(text);
  });
  fc.assert(holds, { seed: 1 });
});
