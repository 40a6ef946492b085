import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { HandlerRun, HostAnswer, NativeHook, Outcome, Verdict } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { nestsDeeperThan } from '../../../base/diagnostics/json.ts';
import { isObject } from '../../../base/json.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import { commandLine, whyNotRunnable } from '../../../plugin/hooks/describe.ts';
import { familyOf } from '../../../plugin/hooks/family.ts';
import { aboutHook, failureOf, findingsOf } from '../../../plugin/hooks/findings.ts';
import type { MissingScript } from '../../../plugin/hooks/missing.ts';
import { refusalOf } from '../../../plugin/hooks/refusal.ts';
import { type NativeHookRun, runNativeHook, wouldFire } from '../../../plugin/hooks/run.ts';
import { scriptsOf } from '../../../plugin/rules/hooks/command.ts';
import { maxMessageDepth } from '../observations.ts';
import { printed } from './event-report.ts';
import { timeProjection } from './projection-time.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

const maxShownLength = 64 * 1024;

function outcomeOf({ verdict: { effect, reason }, process: { exitCode } }: NativeHookRun): Outcome {
  if (effect === 'ignored-error' && exitCode) return { kind: 'process-exit', exitCode };
  if (effect === 'continue' || effect === 'allow' || effect === 'ask') return { kind: 'success' };
  return { kind: 'represented-error', summary: reason ?? 'Denied.' };
}

function clipped(process: ProcessResult): ProcessResult {
  const { stdout, stderr } = process;
  return {
    ...process,
    stdout: stdout.slice(0, maxShownLength),
    stderr: stderr.slice(0, maxShownLength),
    truncated: Math.max(stdout.length, stderr.length) > maxShownLength,
  };
}

/** A value that is nested too deep cannot be written as JSON again, so the verdict goes without it. */
function shallow(verdict: Verdict): Verdict {
  const { updatedInput: _input, replacedResult: _result, ...rest } = verdict;
  return nestsDeeperThan(verdict, maxMessageDepth) ? rest : verdict;
}

/** What a fixture's `expect.result` is held against. */
function resultOf({ fires, exitCode }: HandlerRun, verdict: Verdict): unknown {
  return { fires, ...(exitCode !== undefined && { exitCode }), ...verdict };
}

function skipped(hook: NativeHook, whyNot: string): SurfaceResult {
  const handler = { fires: false, whyNot, command: commandLine(hook) };
  const verdict: Verdict = { effect: 'continue' };
  const diagnostics = [aboutHook(hook, 'AB5050', `The hook would not fire. ${whyNot}`)];
  return {
    outcome: { kind: 'success' },
    diagnostics: [],
    result: resultOf(handler, verdict),
    projection: { hosts: [{ host: hook.host, handler, verdict, diagnostics }] },
  };
}

function answered(hook: NativeHook, ended: NativeHookRun): SurfaceResult {
  const { process, durationMs } = ended;
  const failure = failureOf(hook, ended);
  const handler: HandlerRun = {
    fires: true,
    command: commandLine(hook),
    ...(process.exitCode !== null && { exitCode: process.exitCode }),
    durationMs,
  };
  const isFlood = process.ending === 'overflow';
  const verdict: Verdict = isFlood
    ? { effect: 'ignored-error', reason: failure?.message }
    : shallow(ended.verdict);
  const answer: HostAnswer = {
    host: hook.host,
    handler,
    ...(!isFlood && printed(process.stdout)),
    verdict,
    diagnostics: findingsOf(hook, ended),
  };
  return {
    ...(!failure && { outcome: outcomeOf(ended), result: resultOf(handler, verdict) }),
    diagnostics: failure ? [failure] : [],
    projection: { hosts: [answer] },
    process: clipped(process),
  };
}

/** A relative path leads to a script of the plugin in the plugin's own folder, and in no user's project. */
function foundByLuck(
  { workspace, projectRoot, artifact }: SurfaceRun,
  hook: NativeHook,
): MissingScript | undefined {
  if (workspace.path !== projectRoot || workspace.source === 'event') return undefined;
  const script = scriptsOf(hook).find(
    ({ path, isRelative }) => isRelative && existsSync(join(artifact.root, path)),
  );
  return script && { path: script.path, cause: 'relative' };
}

/** Runs a plain plugin's handler, if its host would. */
export async function runPlainHook(run: SurfaceRun, hook: NativeHook): Promise<SurfaceResult> {
  const { input: envelope, artifact, workspace, signal } = run;
  if (hook.type !== 'command') return { diagnostics: [aboutHook(hook, 'AB5058', whyNotRunnable(hook))] };
  if (!isObject(envelope)) return { diagnostics: [diagnostic('AB4313', 'An envelope is a JSON object.')] };
  const event = { event: familyOf(hook) ?? hook.nativeEvent, host: hook.host, native: envelope };
  const firing = wouldFire(hook, envelope);
  if (!firing.fires) return { ...skipped(hook, firing.whyNot), event };
  const refusal = refusalOf(hook, process.env);
  if (refusal) return { diagnostics: [{ ...aboutHook(hook, 'AB5420', refusal.message), ...refusal }], event };
  const startedAt = new Date().toISOString();
  const ran = await runNativeHook({
    root: artifact.root,
    hook,
    envelope,
    workspace,
    signal,
    data: dataFolder(run, hook),
  });
  const ended = { ...ran, missing: ran.missing ?? foundByLuck(run, hook) };
  run.observe({ type: 'timing', timing: { phase: 'handler', startedAt, durationMs: ended.durationMs } });
  return { ...timeProjection(run, () => answered(hook, ended)), event: { ...event, native: ended.envelope } };
}

/** Each host keeps a plugin's data apart, and from one run to the next. */
function dataFolder({ env }: SurfaceRun, { host }: NativeHook): string | undefined {
  const state = env.AGENT_BUNDLE_STATE_ROOT;
  return state && join(state, host);
}
