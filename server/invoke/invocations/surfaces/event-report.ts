import type {
  AgentDocument,
  Diagnostic,
  EventDecision,
  HookExecutable,
  HostAnswer,
  JsonObject,
} from '../../../../generated/types.ts';
import { validateAgentDocument } from '../../../../generated/validators/agent-document.ts';
import { validateEventDecision } from '../../../../generated/validators/event-decision.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { nestsDeeperThan } from '../../../base/diagnostics/json.ts';
import { isObject, tryParseJson } from '../../../base/json.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import { type HookRun, judgeHook } from '../../../hosts/hooks.ts';
import { encodeAnswer } from '../../../hosts/wire/answer.ts';
import { wireOf } from '../../../hosts/wire/index.ts';
import { maxMessageDepth } from '../observations.ts';
import { placeOf, processFailure, timedOut } from './process-failure.ts';
import type { SurfaceRun } from './types.ts';

/** What a wrapper said of its run. */
export interface EventReport {
  readonly canonical?: JsonObject;
  readonly decision?: EventDecision;
  /** What the host was told in spite of a failure. */
  readonly refusal?: EventDecision;
  readonly document?: AgentDocument;
  readonly failure?: JsonObject;
}

/** The message came from the plugin's process, so only its well-formed parts are kept. */
export function readReport(message: JsonObject): EventReport {
  if (nestsDeeperThan(message, maxMessageDepth)) return {};
  const { canonical, decision, refusal, document, failure } = message;
  return {
    ...(isObject(canonical) && { canonical }),
    ...(validateEventDecision(decision) && { decision }),
    ...(validateEventDecision(refusal) && { refusal }),
    ...(validateAgentDocument(document) && { document }),
    ...(isObject(failure) && { failure }),
  };
}

const causes = new Map([
  ['load', 'could not be loaded'],
  ['invalid-result', 'gave an illegal answer'],
]);

/** Why a run ended without a decision. */
export function eventFailure(
  run: SurfaceRun,
  { failure, refusal }: EventReport,
  process: ProcessResult,
): Diagnostic {
  if (failure?.kind === 'timeout' || process.ending === 'timeout') {
    const recovery = "Look for an endless loop or a promise that never settles, or raise the hook's timeout.";
    return { ...timedOut(run), recovery };
  }
  if (!failure) return { ...processFailure(run, process), ...placeOf(run, process.stderr) };
  if (failure.kind === 'invalid-input') return diagnostic('AB4313', String(failure.message));
  const cause = causes.get(String(failure.kind)) ?? 'threw';
  return diagnostic('AB8252', `${run.route.id} ${cause}: ${failure.message}`, {
    ...placeOf(run, typeof failure.stack === 'string' ? failure.stack : undefined),
    recovery: `Fix the handler. Until then hosts ${refusal ? 'refuse the action' : 'go on as if the hook were not there'}.`,
  });
}

export function printed(stdout: string): Pick<HostAnswer, 'native'> {
  if (!stdout) return {};
  const native = tryParseJson(stdout);
  return { native: native === undefined || nestsDeeperThan(native, maxMessageDepth) ? stdout : native };
}

/** What one host was told, what it would do, and what of the decision it had no words for. */
export function hostAnswer(
  { host, event, guard }: HookExecutable,
  output: HookRun,
  decision?: EventDecision,
): HostAnswer {
  const losses = decision ? encodeAnswer(host, event, decision).losses : [];
  const verdict = judgeHook(host, output);
  const isStopped = guard && wireOf(host).guardKeys && verdict.effect === 'ignored-error';
  return {
    host,
    ...printed(output.stdout),
    verdict: isStopped ? { ...verdict, effect: 'block' } : verdict,
    diagnostics: losses.map(({ power, message }) =>
      diagnostic(power === 'ask' ? 'AB4311' : 'AB4310', message, { hosts: [host] }),
    ),
  };
}
