import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { serializedBytes } from '../../../server/base/diagnostics/json.ts';
import { createRecorder } from '../../../server/base/trace/recorder.ts';

const root = '/work/my plugin (1)';
const draft = {
  source: 'invocation',
  kind: 'invocation.failed',
  summary: 'failed',
  correlation: {},
} as const;

function traced(changes) {
  const { reporter, trace } = createRecorder(root);
  reporter.trace({ ...draft, ...changes });
  return trace.replay(0).items[0];
}

test.each([
  [`read ${root}/src/a.ts failed`, 'read <project>/src/a.ts failed'],
  [`in ${root}.`, 'in <project>.'],
  [`at ${pathToFileURL(root).href}/a/b.mjs:3`, 'at <project>/a/b.mjs:3'],
  [`in ${root}-old/a`, 'in [REDACTED]'],
  ["ENOENT: open '/home/a b/c' failed", "ENOENT: open '[REDACTED]' failed"],
  ['cannot read /home/a b/c.txt', 'cannot read [REDACTED]'],
  ['cwd=/tmp/a', 'cwd=[REDACTED]'],
  ['path:/tmp/a', 'path:[REDACTED]'],
  ['see file:///etc/a', 'see [REDACTED]'],
  ['see ~/.config', 'see [REDACTED]'],
  ['in C:\\Users\\a', 'in [REDACTED]'],
  ['in d:/users/a', 'in [REDACTED]'],
  ['in \\\\server\\share', 'in [REDACTED]'],
  ['failed\n    at stack (x.js:1)', 'failed'],
])('%j is traced as %j', (summary, expected) => expect(traced({ summary }).summary).toBe(expected));

test.each([
  'tool:notes/add succeeded',
  'resources/templates/list',
  'https://example.com/a/b',
  'notes:///a/b and notes://{id}/a/b',
  'Unexpected token: }',
  'task-runner-with-a-long-name read npm_config_user_agent',
  'ran /clear, then 1 / 2',
  'src/a/b.ts, ../a/b and **/a/*',
])('%j holds no absolute path', (summary) => expect(traced({ summary }).summary).toBe(summary));

test('details lose paths, stacks and credentials, while the href and the ids stay', () => {
  const kept = {
    href: '/routes/mcp/notes/tool/add?invocation=inv_1',
    correlation: { routeId: 'tool:notes/add' },
  };
  const details = {
    files: [{ '/etc/a': `${root}/b` }],
    stack: 'at x',
    apiKey: 'k',
    env: { A: 'b' },
    count: 2,
  };
  expect(traced({ ...kept, details })).toMatchObject({
    ...kept,
    details: {
      files: [{ '[REDACTED]': '<project>/b' }],
      stack: '[REDACTED]',
      apiKey: '[REDACTED]',
      env: '[REDACTED]',
      count: 2,
    },
  });
});

test('an entry is cut to 240 characters and 16 KiB', () => {
  const entry = traced({ summary: '😀'.repeat(500), details: { text: 'x'.repeat(17_000) } });
  expect(entry.summary).toBe(`${'😀'.repeat(119)}…`);
  expect(entry.details).toEqual({ truncated: true });
});

test('the trace keeps 4,096 entries and counts what it dropped', () => {
  const { reporter, trace } = createRecorder(root);
  for (let count = 0; count < 4100; count++) reporter.trace(draft);
  const { items, gap } = trace.replay(1);
  expect([items.length, items[0].sequence]).toEqual([4096, 5]);
  expect(gap).toEqual({
    type: 'trace.gap',
    requestedAfterSequence: 1,
    firstAvailableSequence: 5,
    droppedCount: 3,
  });
});

test('only a correlated log record reaches the trace, redacted and without its details', () => {
  const { reporter, trace, logs } = createRecorder(root);
  const record = { producer: 'mcp', kind: 'stderr', level: 'error', summary: 'no /etc/a' } as const;
  reporter.log({ ...record, context: { epochId: 'ep_1' }, details: { text: 'x'.repeat(70_000) } });
  reporter.log({ ...record, context: { invocationId: 'inv_1' }, details: { payload: 'private' } });
  const [large, correlated] = logs.replay(0).items;
  expect(serializedBytes(large)).toBeLessThan(65_536);
  expect(correlated).toMatchObject({ summary: 'no [REDACTED]', details: { payload: 'private' } });
  expect(trace.replay(0).items).toEqual([
    {
      id: expect.stringMatching(/^trc_\d+$/),
      sequence: 1,
      occurredAt: correlated.occurredAt,
      source: 'log',
      kind: 'log.mcp.stderr',
      summary: 'no [REDACTED]',
      correlation: { invocationId: 'inv_1' },
      status: 'error',
      href: `/advanced/logs?record=${correlated.id}`,
    },
  ]);
});

const secret = 'Zq7'.repeat(12);

test.each([
  [`OPENAI_API_KEY=${secret} is wrong`, 'OPENAI_API_KEY=[REDACTED] is wrong'],
  [`{"password": "a ${secret}", "n": 1}`, '{"password": [REDACTED], "n": 1}'],
  [`Authorization: Basic ${secret}`, 'Authorization: [REDACTED]'],
  [`sent Bearer ${secret}.x twice`, 'sent Bearer [REDACTED] twice'],
  [`postgres://me:${secret}@db/a`, 'postgres://[REDACTED]@db/a'],
  [`https://example.com/?access_token=${secret}&a=1`, 'https://example.com/?access_token=[REDACTED]&a=1'],
  [`ran x --auth-token ${secret} -v`, 'ran x --auth-token [REDACTED] -v'],
  [`sk-ant-${secret}, ghp_${secret}, npm_${secret}`, '[REDACTED], [REDACTED], [REDACTED]'],
  [`as AKIA${'Z'.repeat(16)} with eyJ${secret}.a.b`, 'as [REDACTED] with [REDACTED]'],
  [`-----BEGIN RSA PRIVATE KEY-----\n${secret}\n-----END RSA PRIVATE KEY-----`, '[REDACTED]'],
  [`${root}/a.ts cannot read /home/a/b`, '<project>/a.ts cannot read [REDACTED]'],
])('%j is logged and traced as %j', (text, expected) => {
  const { reporter, logs } = createRecorder(root);
  reporter.log({ producer: 'mcp', kind: 'stderr', level: 'info', summary: text, details: { lines: [text] } });
  expect(logs.replay(0).items[0]).toMatchObject({ summary: expected, details: { lines: [expected] } });
  expect(traced({ summary: text }).summary).toBe(expected);
});

test('a log record keeps its stack, without the paths', () => {
  const { reporter, logs } = createRecorder(root);
  const details = { stack: `Error: no\n at a (${root}/a.ts:1)\n at /opt/b/c.js:2`, token: secret };
  reporter.log({ producer: 'project', kind: 'failed', level: 'error', summary: '', details });
  expect(logs.replay(0).items[0].details).toEqual({
    stack: 'Error: no\n at a (<project>/a.ts:1)\n at [REDACTED]',
    token: '[REDACTED]',
  });
});
