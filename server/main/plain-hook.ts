// What a host starts in place of a plain plugin's hook: `plain-hook.js <project> <host> <route id> <shell> <ids>`.
// The ids are those of all the hooks that the host has for this event.
import { mkdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { DevInstallRecord, JsonObject, Manifest, NativeHook } from '../../generated/types.ts';
import { isRunning } from '../base/files/lock.ts';
import { workPath } from '../base/files/work-directory.ts';
import { isObject, tryParseJson } from '../base/json.ts';
import { hookRulesOf, judgeHook } from '../hosts/hooks.ts';
import { getHost } from '../hosts/index.ts';
import { type Relayed, relay } from '../live/installs/plain/relay.ts';
import { commandKey } from '../live/installs/plain/twins.ts';
import { withoutEpoch } from '../live/installs/without-epoch.ts';
import { familyOf } from '../plugin/hooks/family.ts';
import { wouldFire } from '../plugin/hooks/fire.ts';
import { commandOf, timeoutSecondsOf, variablesOf, withoutPythonCaches } from '../plugin/hooks/launch.ts';
import { refusalOf } from '../plugin/hooks/refusal.ts';
import { findEndpoint } from '../runtime/events/endpoint.ts';
import { beginReport, type HookEnding } from '../runtime/events/receipt.ts';

const [projectRoot = '', host = '', routeId = '', shell, installed = ''] = process.argv.slice(2);

/** The epoch that the host was last given. It outlasts a server that was killed, so that a guard stays on. */
function servedEpoch(): { root: string; hooks: NativeHook[]; isServed: boolean } | undefined {
  try {
    const record = readFileSync(workPath(projectRoot, 'dev', `${host}.json`), 'utf8');
    const { pid, epochRoot: root }: DevInstallRecord = JSON.parse(record);
    if (!root) return undefined;
    const { executables }: Manifest = JSON.parse(
      readFileSync(join(root, 'agent-bundle.manifest.json'), 'utf8'),
    );
    const hooks = executables.nativeHooks?.filter((hook) => hook.host === host) ?? [];
    return { root, hooks, isServed: isRunning(pid) };
  } catch {
    return undefined;
  }
}

/** A script that is renamed gets another id, which the host does not know until it reloads. */
function successor(hooks: readonly NativeHook[]): NativeHook | undefined {
  const known = installed.split(' ');
  const gone = known.filter((id) => !hooks.some((hook) => hook.routeId === id));
  const event = routeId.slice(0, routeId.indexOf('/') + 1);
  const added = hooks.filter(
    (hook) => hook.routeId.startsWith(event) && hook.type === 'command' && !known.includes(hook.routeId),
  );
  return added[gone.indexOf(routeId)];
}

function parseEnvelope(input: Buffer): JsonObject | undefined {
  const value = tryParseJson(input.toString());
  return isObject(value) ? value : undefined;
}

function endingOf(hook: NativeHook, ended: Relayed): HookEnding {
  const verdict = judgeHook(hook.host, { ...ended, nativeEvent: hook.nativeEvent });
  const step = { phase: 'handler', at: new Date().toISOString(), sequence: 1 } as const;
  if (verdict.effect === 'ignored-error') {
    // The host's clock started a moment before this process did.
    const isLate = ended.signal && performance.now() > 900 * timeoutSecondsOf(hook);
    const byExit = ended.exitCode === 0 ? 'invalid-result' : `exit ${ended.exitCode}`;
    const error = { name: 'HookError', code: isLate ? 'timeout' : (ended.signal ?? byExit) };
    return {
      effect: hook.failClosed ? 'block' : verdict.effect,
      events: [{ ...step, kind: 'failure', error }],
    };
  }
  // The host has gone on by the time a background hook answers.
  const effect = hook.background ? 'continue' : verdict.effect;
  const denies = effect === 'block' || effect === 'end-turn';
  return {
    effect,
    outcome: denies ? 'deny' : effect,
    ignoredFields: verdict.ignored?.filter((field) => field !== 'stdout').length || undefined,
    events: [{ ...step, kind: 'handler.outcome', outcome: denies ? 'deny' : 'continue' }],
  };
}

const input = await buffer(process.stdin);
const epoch = servedEpoch();
if (!epoch) {
  writeSync(2, `${withoutEpoch}\n`);
  process.exit(1);
}
const named = epoch.hooks.find((hook) => hook.routeId === routeId) ?? successor(epoch.hooks);
const envelope = parseEnvelope(input);
// Once the handler is gone, the hook says nothing and the host goes on.
if (!named || (named.routeId !== routeId && envelope && !wouldFire(named, envelope).fires)) process.exit(0);

const { root } = epoch;
const twins = epoch.hooks.filter((hook) => commandKey(hook) === commandKey(named));
const hook = (twins.length > 1 && envelope && twins.find((twin) => wouldFire(twin, envelope).fires)) || named;
// A dead server's port may be another program's by now.
const endpoint = findEndpoint(epoch.isServed ? workPath(projectRoot, 'hook-receipts.json') : '');
const run = { ...hook, event: familyOf(hook), root, startedAt: Date.now(), envelope };
const finishReport = endpoint && beginReport(endpoint, run);

function runHook(): Promise<Relayed> | Relayed {
  const refusal = refusalOf(hook, process.env);
  if (refusal) {
    writeSync(2, `${refusal.message}\n`);
    return { exitCode: 1, signal: null, stdout: '', stderr: refusal.message };
  }
  const data = workPath(projectRoot, 'state', host);
  mkdirSync(data, { recursive: true });
  // The project stays the one that the host names.
  const project = getHost(hook.host)
    .hooks.variables.project.map((name) => process.env[name])
    .find(Boolean);
  const variables = variablesOf(hook, { root, data, project });
  return relay({
    ...commandOf(hook, variables, shell),
    env: { ...process.env, ...variables, ...withoutPythonCaches },
    input,
    waitsForOutput: hookRulesOf(hook.host).waitsForOutput,
  });
}

const ended = await runHook();
await Promise.all([
  finishReport?.(endingOf(hook, ended)),
  ...[process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
]);
if (ended.signal) process.kill(process.pid, ended.signal);
process.exit(ended.exitCode ?? 1);
