import type { Invocation, InvocationSummary, Manifest, ProcessOutput, ProviderReport } from '../../generated/types.ts';
import type { ProcessResult } from '../processes/types.ts';
import type { Admitted } from './admission.ts';
import type { History } from './history.ts';
import type { Observations } from './observations.ts';
import type { SurfaceResult } from './surfaces/types.ts';

export interface EndedRun extends Admitted {
  readonly history: History;
  readonly observations: Observations;
  readonly result: SurfaceResult;
  readonly cancelled: boolean;
  readonly durationMs: number;
}

function outputOf(process: ProcessResult | undefined): ProcessOutput | undefined {
  if (!process?.stdout && !process?.stderr) return undefined;
  const { stdout, stderr, truncated } = process;
  return { stdout, stderr, ...(truncated && { truncated }) };
}

/** Of a run that reported nothing, it is not known which providers it used. */
function unobserved({ routes }: Manifest): ProviderReport[] {
  return routes.providers.map(({ id, name }) => ({ id, name, status: 'unobserved' }));
}

export function envelopeOf(run: EndedRun): { summary: InvocationSummary; invocation: Invocation } {
  const { running, lease, target, cancelled, durationMs } = run;
  // Whatever a cancelled run answers, it answers because it was stopped.
  const {
    outcome,
    diagnostics,
    document,
    event,
    result = document?.value,
    projection = {},
  }: SurfaceResult = cancelled ? { diagnostics: [] } : run.result;
  const { timings, diagnostics: warnings, ...observed } = run.observations.gathered();
  const output = outputOf(run.result.process);
  const incomplete = cancelled ? 'cancelled' : 'failed';
  const summary: InvocationSummary = {
    ...running,
    status: outcome ? 'succeeded' : incomplete,
    ...(outcome && { outcome }),
    kind: target.route.kind,
    source: target.route.source,
    sourceRevision: lease.epoch.projectRevision,
    manifestDigest: lease.manifestDigest,
    completedAt: new Date().toISOString(),
    input: run.input,
    ...(event && { event }),
    diagnostics: [...diagnostics, ...warnings],
    timings: outcome ? timings : [...timings, { phase: 'elapsed', startedAt: running.startedAt, durationMs }],
  };
  const invocation: Invocation = {
    ...summary,
    ...observed,
    ...(!observed.context && observed.providers.length === 0 && { providers: unobserved(lease.manifest) }),
    ...run.history.retained(),
    ...(document && { document }),
    ...(result !== undefined && { result }),
    projection,
    ...(output && { output }),
  };
  return { summary, invocation };
}
