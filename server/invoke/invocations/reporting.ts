import type {
  Diagnostic,
  HostAnswer,
  InvocationSummary,
  JsonObject,
  KernelEvent,
  RunningInvocation,
} from '../../../generated/types.ts';
import { hookWords, type Reporter, type TraceDraft } from '../../base/trace/types.ts';
import { routeHref } from '../../plugin/artifact/href.ts';

/** Tells the project's event stream and its trace about one invocation. Trace gets no payload. */
interface InvocationReporter {
  started(): void;
  kernel(event: KernelEvent): void;
  /** `answers` are a hook's, one for each host. */
  ended(summary: InvocationSummary, durationMs: number, answers?: readonly HostAnswer[]): void;
}

function kernelStatus({ kind, durationMs, outcome }: KernelEvent): TraceDraft['status'] {
  if (kind === 'failure') return 'error';
  if (outcome === 'deny') return 'warning';
  // Providers finish whether or not each of them has mounted.
  return durationMs === undefined || kind === 'providers.finish' ? undefined : 'ok';
}

/** A cancelled run went neither well nor badly. */
function endStatus({ status, outcome }: InvocationSummary): TraceDraft['status'] {
  if (status === 'cancelled') return undefined;
  const isClean = outcome?.kind === 'process-exit' ? outcome.exitCode === 0 : outcome?.kind === 'success';
  return isClean ? 'ok' : 'error';
}

function verdict({ status, outcome, diagnostics: [first] }: InvocationSummary): string {
  if (outcome?.kind === 'represented-error') return 'completed with a represented error';
  if (outcome?.kind === 'process-exit') return `completed with exit code ${outcome.exitCode}`;
  return status === 'failed' && first ? `failed (${first.code})` : status;
}

const gravestFirst = ['ignored-error', 'end-turn', 'block', 'ask'] as const;

/** A hook's run is told by what its hosts would do, where that is not simply to go on. */
function describe(
  summary: InvocationSummary,
  answers: readonly HostAnswer[],
): { words: string; status: TraceDraft['status']; details?: JsonObject } {
  const plain = { words: verdict(summary), status: endStatus(summary) };
  if (answers.some(({ handler }) => handler?.fires === false))
    return { words: 'would not fire', status: 'warning', details: { fires: false } };
  const effect = gravestFirst.find((each) => answers.some((answer) => answer.verdict.effect === each));
  if (!effect || summary.status === 'cancelled') return plain;
  const details = { effect };
  if (summary.status === 'succeeded') return { ...hookWords[effect], details };
  return { ...plain, words: effect === 'block' ? `${plain.words}, and so denied` : plain.words, details };
}

export function reportInvocation(reporter: Reporter, running: RunningInvocation): InvocationReporter {
  const { id, routeId, epochId, correlationId, surface } = running;
  const link = {
    correlation: {
      invocationId: id,
      routeId,
      epochId,
      ...(correlationId && { correlationId }),
      ...(surface.kind === 'event' && surface.host && { host: surface.host }),
    },
    href: `${routeHref(routeId)}?invocation=${id}`,
  };
  return {
    started() {
      reporter.event({ type: 'route.invocation', epochId, payload: { invocation: running } });
      reporter.trace({
        ...link,
        source: 'invocation',
        kind: 'invocation.started',
        occurredAt: running.startedAt,
        summary: routeId,
        status: 'running',
        details: { surface: surface.kind },
      });
    },
    kernel(event) {
      const { kind, at, sequence: _, durationMs, ...details } = event;
      reporter.trace({
        ...link,
        source: 'kernel',
        kind: `kernel.${kind}`,
        occurredAt: at,
        summary: routeId,
        status: kernelStatus(event),
        durationMs,
        details,
      });
    },
    ended(summary, durationMs, answers = []) {
      const told = describe(summary, answers);
      const { status, outcome, diagnostics } = summary;
      const codes = [...new Set(diagnostics.map(({ code }) => code))];
      reporter.event({ type: 'route.invocation', epochId, payload: { invocation: summary } });
      reporter.trace({
        ...link,
        source: 'invocation',
        kind: `invocation.${status === 'succeeded' ? 'completed' : status}`,
        occurredAt: summary.completedAt,
        summary: `${routeId} ${told.words}`,
        status: told.status,
        durationMs,
        details: {
          surface: surface.kind,
          status,
          ...(outcome && { outcome: outcome.kind }),
          ...(outcome?.kind === 'process-exit' && { exitCode: outcome.exitCode }),
          ...(codes.length > 0 && { codes }),
          ...told.details,
        },
      });
    },
  };
}

/** Why each route of one epoch failed, where its last run on a surface did. */
interface Faults {
  record(summary: InvocationSummary): void;
  of(epochId: string | undefined): Diagnostic[];
}

const requestCodes: readonly string[] = [
  'AB4820',
  'AB4821',
  'AB4822',
  'AB4823',
  'AB4313',
  'AB5058',
  'AB5222',
  'AB8233',
  'AB8239',
];

/** Bad input or answers, or a surface that the route lacks, tells nothing of the plugin either way. */
function isAboutRequest({ code, sourcePath }: Diagnostic): boolean {
  return requestCodes.includes(code) || (code === 'AB8251' && !sourcePath);
}

export function createFaults(reporter: Reporter): Faults {
  const byRun = new Map<string, Diagnostic[]>();
  let ownEpochId: string | undefined;
  return {
    record({ epochId, routeId, surface, status, diagnostics }) {
      // A unit render runs the source, and not the epoch.
      if (status === 'cancelled' || surface.kind === 'unit-render' || diagnostics.some(isAboutRequest))
        return;
      if (epochId !== ownEpochId) byRun.clear();
      ownEpochId = epochId;
      const key = JSON.stringify([routeId, surface.kind, surface.kind === 'event' && surface.host]);
      if (status === 'failed') byRun.set(key, diagnostics);
      else if (!byRun.delete(key)) return;
      reporter.event({ type: 'route.faults', epochId, payload: { routeId } });
    },
    of: (epochId) => (epochId === ownEpochId ? [...byRun.values()].flat() : []),
  };
}
