import type { EvalLaunchRequest, EvalPlan } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { byPath } from '../collections.ts';
import type { EvalProject } from '../project.ts';
import { baseline } from '../skill-versions.ts';
import { readEval } from '../source/cases.ts';
import { checkedSource, readSource } from '../source/read.ts';
import type { Snapshots, Version } from '../store/snapshots.ts';
import type { Store } from '../store/store.ts';
import { admit, type Launch, limits, type Outline, type Terms } from './admission.ts';
import { planGrading, selectAgents, selectCases, selectVersions } from './select.ts';

const defaultConcurrency = 4;

export type StartOptions = Omit<EvalLaunchRequest, 'gradeOf'> & Terms;

export type GradeOptions = Pick<StartOptions, 'rerun' | 'concurrency' | 'maxCostUsd'>;

export async function planRun(project: EvalProject, options: StartOptions): Promise<Launch> {
  const { kind, rerun, shard, maxCostUsd, concurrency = defaultConcurrency } = options;
  const source = checkedSource(project.root);
  const cases = selectCases(source, options.caseIds);
  const agents = selectAgents(source, options.agents);
  const versions = selectVersions(project, source, options.versions);
  const outline: Outline = {
    kind,
    rerun,
    shard,
    maxCostUsd,
    concurrency,
    agents,
    eval: project.store.evals.identify(source.files).digest,
    versions: [...versions.keys()],
    include: source.versions.include ?? [],
    samples: options.samples ?? (kind === 'grade' ? limits.samples : 1),
    ...planGrading(source, cases, kind !== 'run'),
  };
  return admit(project, outline, source, versions, options);
}

function saved(snapshots: Snapshots, digest: string): Version {
  const version = snapshots.list().find((each) => each.digest === digest);
  if (!version)
    throw new DiagnosticError('AB8078', `The run's version ${digest.slice(0, 12)} is no longer stored.`);
  return version;
}

function savedVersions({ skills }: Store, plan: EvalPlan): Launch['versions'] {
  return new Map(
    plan.versions.map((digest) => [digest, digest === baseline ? undefined : saved(skills, digest)]),
  );
}

export async function planGrade(project: EvalProject, runId: string, options: GradeOptions): Promise<Launch> {
  const { plan } = project.store.journal(runId).ended();
  const source = checkedSource(project.root);
  const ids = plan.cases
    .map(({ id }) => id)
    .filter((id) => source.brokenCases.has(id) || source.cases.some((each) => each.id === id));
  const outline: Outline = {
    ...plan,
    ...planGrading(source, selectCases(source, ids), true),
    kind: 'grade',
    gradeOf: runId,
    retryOf: undefined,
    mergeOf: undefined,
    rerun: options.rerun,
    maxCostUsd: options.maxCostUsd,
    concurrency: options.concurrency ?? plan.concurrency,
    eval: project.store.evals.identify(source.files).digest,
  };
  return admit(project, outline, source, savedVersions(project.store, plan));
}

export async function planRetry(project: EvalProject, runId: string): Promise<Launch> {
  const { store } = project;
  const { plan } = store.journal(runId).ended();
  const stored = saved(store.evals, plan.eval).files.map((file) => store.objects.get(file));
  const ignored = readSource(project.root).files.filter(
    (file) => file.ignored && !stored.some(({ path }) => path === file.path),
  );
  const content = readEval([...stored, ...ignored].sort(byPath));
  // What an earlier attempt of a rerun finished is fresh enough.
  let first = plan;
  while (first.rerun && first.retryOf && store.hasRun(first.retryOf))
    first = store.journal(first.retryOf).plan;
  const terms = { freshSince: plan.rerun ? first.createdAt : undefined };
  const outline: Outline = { ...plan, retryOf: runId, mergeOf: undefined };
  return admit(project, outline, content, savedVersions(store, plan), terms);
}
