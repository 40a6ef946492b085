import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Diagnostic, HostAnswer, JsonObject, Verdict } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { nestsDeeperThan } from '../../../base/diagnostics/json.ts';
import { isObject, tryParseJson } from '../../../base/json.ts';
import { canonicalSpellings } from '../../../hosts/contract/payload.ts';
import { decodeEnvelope, envelopeFault, labelOf } from '../../../hosts/wire/index.ts';
import { commandLine, refusalOf, whyNotRunnable } from '../../../plugin/hooks/describe.ts';
import { aboutHook, failureOf, findingsOf, verdictFindings } from '../../../plugin/hooks/findings.ts';
import { wouldFire } from '../../../plugin/hooks/fire.ts';
import type { Hook } from '../../../plugin/hooks/hooks.ts';
import { launchOf, verdictOf } from '../../../plugin/hooks/launch.ts';
import type { MissingScript } from '../../../plugin/hooks/missing.ts';
import { type HookRun, runHook } from '../../../plugin/hooks/run.ts';
import { sharedEnvelope, sharedEnvironment } from '../../../plugin/hooks/shared.ts';
import { folderOfEvent } from '../../../plugin/hooks/stage.ts';
import { scriptsOf } from '../../../plugin/rules/hooks/command.ts';
import { maxMessageDepth } from '../observations.ts';
import { missingEntry } from './failures.ts';
import { outcomeOf, type SurfaceResult, type SurfaceRun, startTiming } from './types.ts';
import { WrapperRun } from './wrapper.ts';

/** What one host was told, and what it would do. A value that is nested too deep to write as JSON again is left out. */
export function hostAnswer(
  { host }: Hook,
  stdout: string,
  verdict: Verdict,
  diagnostics: Diagnostic[],
): HostAnswer {
  const { updatedInput: _input, replacedResult: _result, ...shallow } = verdict;
  const json = tryParseJson(stdout);
  return {
    host,
    ...(stdout && { native: json === undefined || nestsDeeperThan(json, maxMessageDepth) ? stdout : json }),
    verdict: nestsDeeperThan(verdict, maxMessageDepth) ? shallow : verdict,
    diagnostics,
  };
}

/** A wrapper reads only its host's own field names. */
function unreadFields({ host, wrapper }: Hook, envelope: JsonObject): Diagnostic[] {
  const payload = decodeEnvelope(host, envelope);
  const unread = canonicalSpellings(envelope).filter((name) => !(name in payload));
  const message = `The input was read as an envelope from ${labelOf(host)}, so the payload has no ${unread.join(' and no ')}.`;
  return wrapper && unread.length > 0 ? [diagnostic('AB4314', message, { hosts: [host] })] : [];
}

function notFired(hook: Hook, envelope: JsonObject, whyNot: string): SurfaceResult {
  const miss = aboutHook(hook, hook.wrapper ? 'AB4312' : 'AB5050', `The hook would not fire. ${whyNot}`);
  const answer = hostAnswer(hook, '', { effect: 'continue' }, [miss, ...unreadFields(hook, envelope)]);
  return {
    outcome: { kind: 'success' },
    diagnostics: [],
    result: { fires: false, ...answer.verdict },
    projection: { hosts: [{ ...answer, handler: { fires: false, whyNot, command: commandLine(hook) } }] },
  };
}

/** A relative path leads to a script of the plugin in the plugin's own folder, and in no user's project. */
function relativeScript(
  { workspace, projectRoot, artifact }: SurfaceRun,
  hook: Hook,
): MissingScript | undefined {
  if (workspace.path !== projectRoot || workspace.source === 'event') return undefined;
  const script = scriptsOf(hook).find(
    ({ path, isRelative }) => isRelative && existsSync(join(artifact.root, path)),
  );
  return script && { path: script.path, cause: 'relative' };
}

/** All that is known of a plain hook is what it printed and how it ended. */
function plainResult(hook: Hook, ended: HookRun): SurfaceResult {
  const { process, durationMs } = ended;
  const { exitCode } = process;
  const failure = failureOf(hook, ended);
  const fired = { fires: true, ...(exitCode !== null && { exitCode }) };
  const answer =
    process.ending === 'overflow'
      ? hostAnswer(hook, '', { effect: 'ignored-error', reason: failure?.message }, findingsOf(hook, ended))
      : hostAnswer(hook, process.stdout, ended.verdict, findingsOf(hook, ended));
  const projection = {
    hosts: [{ ...answer, handler: { ...fired, command: commandLine(hook), durationMs } }],
  };
  if (failure) return { diagnostics: [failure], projection, process };
  const { effect, reason } = answer.verdict;
  const outcome =
    effect === 'ignored-error' && exitCode
      ? ({ kind: 'process-exit', exitCode } as const)
      : outcomeOf(!['continue', 'allow', 'ask'].includes(effect), reason);
  return { outcome, diagnostics: [], result: { ...fired, ...answer.verdict }, projection, process };
}

/** Runs a hook, compiled or plain, if its host would start it for the run's envelope. */
export async function runOnHost(run: SurfaceRun, hook: Hook): Promise<SurfaceResult> {
  const { input: envelope, artifact, workspace, signal, inherited, env, route } = run;
  const { host, wrapper } = hook;
  if (hook.type !== 'command') return { diagnostics: [aboutHook(hook, 'AB5058', whyNotRunnable(hook))] };
  if (!isObject(envelope)) return { diagnostics: [diagnostic('AB4313', 'An envelope is a JSON object.')] };
  const event = { event: hook.event ?? hook.nativeEvent, host, native: envelope };
  const firing = wouldFire(hook, envelope);
  // A wrapper refuses another event's envelope itself, which fails the run.
  if (!firing.fires && !(wrapper && envelopeFault(host, wrapper.event, envelope)))
    return { ...notFired(hook, envelope, firing.whyNot), event };
  const refusal = refusalOf(hook, inherited);
  if (refusal) return { diagnostics: [{ ...aboutHook(hook, 'AB5420', refusal.message), ...refusal }], event };

  if (!wrapper) {
    const endHandler = startTiming(run, 'handler');
    // Each host keeps a plugin's data apart, and from one run to the next.
    const data = env.AGENT_BUNDLE_STATE_ROOT && join(env.AGENT_BUNDLE_STATE_ROOT, host);
    const ended = await runHook({ root: artifact.root, hook, envelope, workspace, signal, data, inherited });
    endHandler(ended.durationMs);
    const endProjection = startTiming(run, 'projection');
    const result = plainResult(hook, { ...ended, missing: ended.missing ?? relativeScript(run, hook) });
    endProjection();
    return { ...result, event: { ...event, native: ended.envelope } };
  }

  const { path, timeoutSeconds } = wrapper;
  const missing = missingEntry(run, path);
  if (missing) return missing;
  const maxElapsedMs = timeoutSeconds && Math.min(route.maxElapsedMs ?? Infinity, timeoutSeconds * 1000);
  const observed = new WrapperRun({ ...run, route: { ...route, maxElapsedMs } });
  // A wrapper is started without the host's shell, so that its reports can be heard. Its event names its workspace.
  const places = { root: artifact.root, project: workspace.hostRoot ?? folderOfEvent(host, envelope) };
  const launch = launchOf(
    hook,
    places,
    { ...sharedEnvironment(wrapper, artifact, inherited), ...env },
    sharedEnvelope(wrapper, envelope),
  );
  const ended = await observed.start({ path, env: launch.env, stdin: launch.stdin });
  const endProjection = startTiming(run, 'projection');
  const verdict = verdictOf(hook, ended, envelope);
  const findings = [...observed.losses(host, wrapper.event), ...unreadFields(hook, envelope)];
  const answer = hostAnswer(hook, ended.stdout, verdict, [...findings, ...verdictFindings(hook, verdict)]);
  endProjection();
  return observed.result(event, ended, [answer]);
}
