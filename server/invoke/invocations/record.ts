import { hostIds } from '../../../generated/host-ids.ts';
import type { Invocation, InvocationSummary, ProcessOutput, Workspace } from '../../../generated/types.ts';
import { fields } from '../../base/json.ts';
import type { ProcessResult } from '../../base/processes/types.ts';
import { evidenceOf } from '../../hosts/index.ts';
import { hasTarget } from '../../hosts/wire/index.ts';
import { meetsFixture, runDifferences } from '../fixtures/differences.ts';
import { matchesText, placeFixture, versionOf } from '../fixtures/placeholders.ts';
import type { Admitted } from './admission.ts';
import type { History } from './history.ts';
import type { Observations } from './observations.ts';
import type { SurfaceResult } from './surfaces/types.ts';

/** Whether a run gave what the fixture that it was made from expects. */
function fixtureVerdict(
  { fixture, isWholeFixture, lease }: Admitted,
  run: Invocation,
  root: string,
): Pick<Invocation, 'fixtureStatus' | 'differences'> | undefined {
  if (!fixture || !isWholeFixture || !run.workspace || run.status === 'cancelled') return undefined;
  const { expect = {} } = placeFixture(fixture, { project: root, workspace: run.workspace.path });
  // A hook that was not run proves nothing, unless the fixture is about whether it fires.
  const isIdle = run.projection.hosts?.some(({ handler }) => handler?.fires === false);
  if (isIdle && ![expect.result, expect.value].some((each) => 'fires' in fields(each)))
    return { fixtureStatus: 'failed', differences: [] };
  const sameText = versionOf(fixture) === 1 ? undefined : matchesText;
  const hosts = hostIds.filter((host) => hasTarget(lease.manifest, host));
  const differences = run.outcome ? runDifferences(expect, run, hosts, sameText) : [];
  return { fixtureStatus: meetsFixture(run, differences) ? 'passed' : 'failed', differences };
}

interface EndedRun extends Admitted {
  readonly history: History;
  readonly observations: Observations;
  readonly result: SurfaceResult;
  readonly workspace?: Workspace;
  readonly cancelled: boolean;
  readonly durationMs: number;
}

const maxOutputBytes = 64 * 1024;

function outputOf(process: ProcessResult | undefined): ProcessOutput | undefined {
  if (!process?.stdout && !process?.stderr) return undefined;
  const isLong = (text: string): boolean => Buffer.byteLength(text) > maxOutputBytes;
  const clip = (text: string): string =>
    isLong(text)
      ? new TextDecoder().decode(Buffer.from(text).subarray(0, maxOutputBytes), { stream: true })
      : text;
  const { stdout, stderr } = process;
  const truncated = process.truncated || isLong(stdout) || isLong(stderr);
  return { stdout: clip(stdout), stderr: clip(stderr), ...(truncated && { truncated }) };
}

export function recordOf(
  run: EndedRun,
  root: string,
): { summary: InvocationSummary; invocation: Invocation } {
  const { running, lease, target, workspace, cancelled, durationMs } = run;
  // Whatever a cancelled run answers, it answers because it was stopped.
  const {
    outcome,
    diagnostics,
    document,
    event,
    result = document?.value,
    projection = {},
    questions,
    state,
  }: SurfaceResult = cancelled ? { diagnostics: [] } : run.result;
  const { timings, diagnostics: warnings, ...observed } = run.observations.gathered();
  const { state: seed, answers, can } = run.script;
  const output = outputOf(run.result.process);
  const hosts = projection.hosts?.map((answer) => ({ ...answer, ...evidenceOf(answer.host) }));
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
    ...(seed !== undefined && { seed }),
    ...(answers && { answers }),
    ...(can && { can }),
    ...(workspace && { workspace }),
    ...(event && { event }),
    diagnostics: [...diagnostics, ...warnings],
    timings: outcome ? timings : [...timings, { phase: 'elapsed', startedAt: running.startedAt, durationMs }],
  };
  const invocation: Invocation = {
    ...summary,
    ...observed,
    ...run.history.retained(),
    ...(document && { document }),
    ...(result !== undefined && { result }),
    ...(questions && { questions }),
    ...(state && { state }),
    projection: hosts ? { ...projection, hosts } : projection,
    ...(output && { output }),
  };
  const verdict = fixtureVerdict(run, invocation, root);
  if (!verdict) return { summary, invocation };
  return {
    summary: { ...summary, fixtureStatus: verdict.fixtureStatus },
    invocation: { ...invocation, ...verdict },
  };
}
