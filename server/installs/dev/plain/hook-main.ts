// What a host starts in place of a plain plugin's hook: `plain-hook.js <project> <host> <route id> <shell>`.
import { mkdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { DevInstallRecord, JsonObject, Manifest, NativeHook } from '../../../../generated/types.ts';
import { tryParseJson } from '../../../files/json.ts';
import { workPath } from '../../../files/work-directory.ts';
import { hookDialects } from '../../../hosts/hook-dialects.ts';
import { judgeHook } from '../../../hosts/verdict.ts';
import { familyOf } from '../../../native/hooks/family.ts';
import { wouldFire } from '../../../native/hooks/fire.ts';
import { commandOf, variablesOf, withoutPythonCaches } from '../../../native/hooks/launch.ts';
import { refusalOf } from '../../../native/hooks/refusal.ts';
import { isObject } from '../../../runtime/document/json.ts';
import { findEndpoint } from '../../../runtime/events/endpoint.ts';
import { type FinishedHook, reportHook } from '../../../runtime/events/receipt.ts';
import { type Relayed, relay } from './relay.ts';
import { commandKey } from './twins.ts';

const [projectRoot = '', host = '', routeId, shell] = process.argv.slice(2);

/** The epoch that the host was last given, while its server runs. */
function servedEpoch(): { root: string; hooks: NativeHook[] } | undefined {
  try {
    const record = readFileSync(workPath(projectRoot, 'dev', `${host}.json`), 'utf8');
    const { pid, epochRoot: root }: DevInstallRecord = JSON.parse(record);
    if (!root || !process.kill(pid, 0)) return undefined;
    const { executables }: Manifest = JSON.parse(
      readFileSync(join(root, 'agent-bundle.manifest.json'), 'utf8'),
    );
    return { root, hooks: executables.nativeHooks?.filter((hook) => hook.host === host) ?? [] };
  } catch {
    return undefined;
  }
}

function parseEnvelope(input: Buffer): JsonObject | undefined {
  const value = tryParseJson(input.toString());
  return isObject(value) ? value : undefined;
}

function endingOf(hook: NativeHook, ended: Relayed): Pick<FinishedHook, 'outcome' | 'events'> {
  const { effect } = judgeHook(hook.host, { ...ended, nativeEvent: hook.nativeEvent });
  const step = { phase: 'handler', at: new Date().toISOString(), sequence: 1 } as const;
  if (effect === 'ignored-error') {
    const error = { name: 'HookError', code: ended.signal ?? `exit ${ended.exitCode}` };
    return { events: [{ ...step, kind: 'failure', error }] };
  }
  const denies = !hook.background && (effect === 'block' || effect === 'end-turn');
  return {
    outcome: effect === 'allow' || effect === 'ask' ? effect : undefined,
    events: [{ ...step, kind: 'handler.outcome', outcome: denies ? 'deny' : 'continue' }],
  };
}

const input = await buffer(process.stdin);
const epoch = servedEpoch();
const named = epoch?.hooks.find((hook) => hook.routeId === routeId);
// Without a server, or once the handler is gone, the hook says nothing and the host goes on.
if (!epoch || !named) process.exit(0);

const { root } = epoch;
const envelope = parseEnvelope(input);
const twins = epoch.hooks.filter((hook) => commandKey(hook) === commandKey(named));
const hook = (twins.length > 1 && envelope && twins.find((twin) => wouldFire(twin, envelope).fires)) || named;
const refusal = refusalOf(hook, process.env);
if (refusal) {
  writeSync(2, `${refusal.message}\n`);
  process.exit(1);
}
const data = workPath(projectRoot, 'state', host);
mkdirSync(data, { recursive: true });
// The project stays the one that the host names.
const project = hookDialects[hook.host].variables.project.map((name) => process.env[name]).find(Boolean);
const variables = variablesOf(hook, { root, data, project });
const startedAt = Date.now();
const ended = await relay({
  ...commandOf(hook, variables, shell),
  env: { ...process.env, ...variables, ...withoutPythonCaches },
  input,
  waitsForOutput: hookDialects[hook.host].waitsForOutput,
});

const endpoint = findEndpoint(workPath(projectRoot, 'hook-receipts.json'));
const run = { ...hook, event: familyOf(hook), root, startedAt, envelope, ...endingOf(hook, ended) };
await Promise.all([
  endpoint && reportHook(endpoint, run),
  ...[process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
]);
if (ended.signal) process.kill(process.pid, ended.signal);
process.exit(ended.exitCode ?? 1);
