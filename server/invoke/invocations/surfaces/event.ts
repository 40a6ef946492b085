import type {
  EventDecision,
  EventFamily,
  EventSurface,
  HookExecutable,
  Host,
  HostAnswer,
  Manifest,
  Outcome,
} from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { isObject } from '../../../base/json.ts';
import { limits } from '../../../base/limits.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import { encodeAnswer } from '../../../hosts/wire/answer.ts';
import { decodeEnvelope, wireOf } from '../../../hosts/wire/index.ts';
import { handlersOf } from '../../../plugin/hooks/handlers.ts';
import { missingEntry, runEntry } from './entry.ts';
import { inputWarnings } from './event-input.ts';
import { type EventReport, eventFailure, hostAnswer, readReport } from './event-report.ts';
import { timeLimitMs } from './process-failure.ts';
import { timeProjection } from './projection-time.ts';
import type { SurfaceDriver, SurfaceResult, SurfaceRun } from './types.ts';
import { unbound } from './unbound.ts';

/** Room for Node to start. The wrapper keeps the limit itself, unless the handler blocks its event loop. */
const startAllowanceMs = 2000;

/** The verdict needs the whole answer, which can be as large as a document. */
const maxOutputBytes = 2 * limits.maxDocumentBytes;

function hooksOf(manifest: Manifest, routeId: string): HookExecutable[] {
  return manifest.executables.hooks.filter((hook) => hook.routeId === routeId);
}

/** The variables that the host would set for this envelope. */
function hostEnvironment(
  { artifact, input, workspace }: SurfaceRun,
  host: Host,
): Record<string, string | undefined> {
  const variable = wireOf(host).caller.workspaceVariable;
  const cwd = isObject(input) ? decodeEnvelope(host, input).cwd?.value : undefined;
  return {
    [wireOf(host).rootVariable]: artifact.root,
    ...(variable && { [variable]: workspace.hostRoot ?? cwd }),
  };
}

function outcomeOf({ outcome, reason = 'Denied.' }: EventDecision, hosts: readonly HostAnswer[]): Outcome {
  const blocked = hosts.length > 0 && hosts.every(({ verdict }) => verdict.effect === 'block');
  return outcome === 'deny' || blocked ? { kind: 'represented-error', summary: reason } : { kind: 'success' };
}

interface Wrapper {
  readonly event: EventFamily;
  readonly path: string;
  readonly host?: Host;
  /** Each host's answer, from how the wrapper ended. */
  answers(process: ProcessResult, decision?: EventDecision): HostAnswer[];
}

async function runWrapper(run: SurfaceRun, { event, path, host, answers }: Wrapper): Promise<SurfaceResult> {
  const missing = missingEntry(run, path);
  if (missing) return missing;
  let report: EventReport = {};
  const observe = (message: unknown): void => {
    if (isObject(message) && message.type === 'event-result') report = readReport(message);
    else run.observe(message);
  };
  const { process } = await runEntry(
    { ...run, observe },
    {
      path,
      stdin: JSON.stringify(run.input),
      env: host && hostEnvironment(run, host),
      timeoutMs: timeLimitMs(run) + startAllowanceMs,
      maxOutputBytes,
    },
  );
  const { canonical, decision, document } = report;
  const hosts = timeProjection(run, () => answers(process, decision ?? report.refusal));
  return {
    ...(decision && { outcome: outcomeOf(decision, hosts) }),
    diagnostics: decision ? [] : [eventFailure(run, report, process)],
    event: { event, host, canonical, ...(host && isObject(run.input) && { native: run.input }) },
    result: decision,
    document,
    projection: { hosts },
    process,
  };
}

function runNative(run: SurfaceRun, hook: HookExecutable): Promise<SurfaceResult> {
  const { host, event, path, nativeEvent, timeoutSeconds } = hook;
  const maxElapsedMs = timeoutSeconds && Math.min(run.route.maxElapsedMs ?? Infinity, timeoutSeconds * 1000);
  const answers: Wrapper['answers'] = (process, decision) => {
    const answer = hostAnswer(
      hook,
      { ...process, nativeEvent, timedOut: process.ending === 'timeout' },
      decision,
    );
    return [{ ...answer, diagnostics: [...answer.diagnostics, ...inputWarnings(run.input, hook)] }];
  };
  return runWrapper({ ...run, route: { ...run.route, maxElapsedMs } }, { event, path, host, answers });
}

/** Runs the handler once, and words its decision for each host as that host's wrapper would. */
function runCanonical(run: SurfaceRun, event: EventFamily, path: string): Promise<SurfaceResult> {
  const answers: Wrapper['answers'] = (process, decision) =>
    hooksOf(run.artifact.manifest, run.route.id).map((hook) => {
      const output = decision ? encodeAnswer(hook.host, event, decision) : process;
      return hostAnswer(hook, { ...output, nativeEvent: hook.nativeEvent }, decision);
    });
  return runWrapper(run, { event, path, answers });
}

export const eventDriver: SurfaceDriver<EventSurface> = {
  admit(manifest, routeId, { host }) {
    const hosts = [...hooksOf(manifest, routeId), ...handlersOf(manifest, routeId)].map((hook) => hook.host);
    const isRendered = manifest.routes.events.some(({ id, execution }) => id === routeId && execution.entry);
    if (host || isRendered || hosts.length === 0) return;
    throw new DiagnosticError(
      'AB8255',
      `${routeId} runs on a host's envelope. Name one of ${hosts.join(', ')}.`,
    );
  },
  async run(run, surface) {
    const { manifest } = run.artifact;
    const hook = hooksOf(manifest, run.route.id).find(({ host }) => host === surface.host);
    if (hook) return runNative(run, hook);
    const handler = handlersOf(manifest, run.route.id).find(({ host }) => host === surface.host);
    if (handler) return (await import('./event-plain.ts')).runPlainHook(run, handler);
    const route = manifest.routes.events.find(({ id }) => id === run.route.id);
    if (surface.host || !route?.execution.entry) return unbound(run, surface);
    return runCanonical(run, route.event, route.execution.entry);
  },
};
