import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { judgeHook } from '../../../server/hosts/hooks.ts';
import { openInvocations } from '../../invoke/invocations/support.ts';
import { boundary } from '../../limits/page.ts';
import { configSource, testFolder, testProject } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';
import { eventSource } from './support.ts';

const misbehaving = `({ native }) => { switch (native.tool_input.manner) {
  case 'throw': throw new Error('Broken.');
  case 'illegal': return { outcome: 'maybe' };
  case 'exit': try { process.exit(0); } catch { return; }
  case 'crash': return new Promise(() => setTimeout(() => { throw new Error('Later.'); }));
  case 'reject': return void Promise.reject(new Error('Forgotten.'));
  case 'kill': process.kill(process.pid, 'SIGKILL');
  case 'padded': return { outcome: 'deny', reason: 'Read ' + native.tool_input.padding.length };
} }`;

let service: Awaited<ReturnType<typeof openInvocations>>;
let artifact: ReturnType<typeof service.project.lease>;

beforeAll(async () => {
  const hooks = [
    { handler: 'src/loops.ts', timeout: 1 },
    { handler: 'src/waits.ts', timeout: 1 },
    { handler: 'src/observes.ts', onError: 'continue' },
    'src/unloadable.ts',
  ];
  service = await openInvocations({
    'agent-bundle.config.ts': configSource(`hooks: { beforeTool: ${JSON.stringify(hooks)} }`),
    'src/loops.ts': 'export default () => { for (;;); };',
    'src/waits.ts': 'export default () => new Promise(() => {});',
    'src/observes.ts': "export default () => { throw new Error('Broken.'); };",
    'src/unloadable.ts': "if (process.env.BREAK) throw new Error('No rules.'); export default () => {};",
    'src/events/tool/before.ts': eventSource('tool.before', misbehaving),
    'src/events/prompt/submit.ts': eventSource('prompt.submit', misbehaving, "onError: 'deny'"),
    'src/events/permission/request.ts': eventSource('permission.request', misbehaving, "onError: 'deny'"),
  });
  await service.project.settled();
  artifact = service.project.lease();
});

afterAll(async () => {
  artifact?.release();
  await service.close();
});

const call = (manner?: string, rest = {}) => ({ tool_name: 'Bash', tool_input: { manner, ...rest } });

/** What a host makes of a run of the emitted wrapper. */
function verdictOf(routeId: string, host, input: unknown, env = {}) {
  const { path, nativeEvent } = artifact.manifest.executables.hooks.find(
    ({ id }) => id === `${routeId}@${host}`,
  );
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [`${artifact.root}/${path}`], {
    input: typeof input === 'string' || Buffer.isBuffer(input) ? input : JSON.stringify(input),
    encoding: 'utf8',
    env: { BREAK: '1', ...env },
    timeout: 30_000,
  });
  expect(error).toBeUndefined();
  return judgeHook(host, { nativeEvent, exitCode: status, stdout, stderr });
}

const refusal = (words: string) => ({
  effect: 'block',
  reason: expect.stringMatching(new RegExp(`^The plugin "notes" .*${words}`)),
});

describe('a guard denies, and names the plugin and the fault,', () => {
  test.each([
    ['throws', 'event:tool/before', call('throw'), 'event:tool/before threw: Broken'],
    ['gives an illegal answer', 'event:tool/before', call('illegal'), 'illegal answer.*"maybe"'],
    ['exits', 'event:tool/before', call('exit'), 'process.exit\\(0\\)'],
    ['crashes in a timer', 'event:tool/before', call('crash'), 'Later'],
    ['leaves a rejection unhandled', 'event:tool/before', call('reject'), 'Forgotten'],
    ['gets no JSON', 'event:tool/before', '{', 'could not read'],
    ["gets another event's envelope", 'event:tool/before', { hook_event_name: 'Stop' }, 'could not read'],
    ['cannot be loaded', 'hook:beforeTool/unloadable', call(), 'could not be loaded: No rules'],
    ['never settles', 'hook:beforeTool/waits', call(), 'timed out'],
    ['loops without end', 'hook:beforeTool/loops', call(), 'timed out'],
    ['guards a prompt, and throws', 'event:prompt/submit', call('throw'), 'Broken'],
    ['guards a request for permission, and throws', 'event:permission/request', call('throw'), 'Broken'],
  ])('when it %s', (_name, routeId, input, words) => {
    expect(verdictOf(routeId, 'codex', input)).toEqual(refusal(words));
  });

  test.each(['claude', 'cursor'])('in the words of %s too', (host) => {
    expect(verdictOf('event:tool/before', host, call('throw'))).toMatchObject(refusal('Broken'));
  });
});

test("a hook with onError: 'continue' fails without blocking", () => {
  expect(verdictOf('hook:beforeTool/observes', 'codex', call()).effect).toBe('ignored-error');
});

boundary(
  "A hook's envelope",
  (bytes) => {
    const envelope = Buffer.alloc(bytes, ' ');
    envelope.write(JSON.stringify(call()));
    return verdictOf('event:tool/before', 'codex', envelope);
  },
  [{ effect: 'continue' }, refusal('256 MiB.*AB4315')],
);

describe('the failure of a guard is no healthy deny', () => {
  const invoke = (routeId: string, host: string, input: unknown) =>
    service.invoke(routeId, input, { surface: { kind: 'event', host } });

  test.each([
    ['throw', 'claude', { code: 'AB8252', line: 4, recovery: expect.stringContaining('refuse') }, 'block'],
    ['exit', 'codex', { code: 'AB8252', line: 6 }, 'block'],
    ['kill', 'codex', { code: 'AB8236' }, 'block'],
    ['kill', 'cursor', { code: 'AB8236' }, 'ignored-error'],
  ])('in an invocation: %s on %s', async (manner, host, diagnostic, effect) => {
    const run = await invoke('event:tool/before', host, call(manner));
    expect(run).toMatchObject({
      status: 'failed',
      diagnostics: [diagnostic],
      projection: { hosts: [{ verdict: { effect } }] },
    });
    expect([run.outcome, run.result]).toEqual([undefined, undefined]);
  });

  test('while a padded call is decided as any other', async () => {
    const run = await invoke(
      'event:tool/before',
      'claude',
      call('padded', { padding: 'x'.repeat(1_100_000) }),
    );
    expect(run.result).toEqual({ outcome: 'deny', reason: 'Read 1100000' });
  });

  test('in its receipt', () => {
    const log = testFolder().path('receipts');
    verdictOf('event:tool/before', 'claude', call('crash'), { AGENT_BUNDLE_EVAL_RECEIPTS: log });
    const { receipt, outcome } = JSON.parse(readFileSync(log, 'utf8'));
    expect(receipt.events.at(-1)).toMatchObject({ kind: 'failure', error: { code: 'threw' } });
    expect(outcome).toBe('deny');
  });

  test.each(['check', 'validate --run'])('in %s', async (command) => {
    const { root } = testProject({
      'agent-bundle.config.ts': configSource("targets: ['claude']"),
      'src/events/tool/before.ts': eventSource(
        'tool.before',
        "() => { throw new Error('Broken.'); }",
        "tools: ['claude:Read']",
      ),
    });
    const { code, stdout, stderr } = await runCli(root, ...command.split(' '));
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('Broken.')]);
  });
});
