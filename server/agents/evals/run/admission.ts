import type { EvalPlan, EvalSlot } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { countText } from '../../../base/limits.ts';
import { isDeterministic, loadAdapter } from '../agents.ts';
import { type EvalProject, writableStore } from '../project.ts';
import { refuseAny } from '../refusals.ts';
import { testScriptGaps } from '../source/cases.ts';
import type { EvalContent } from '../source/types.ts';
import { hasKey } from '../store/jobs.ts';
import { format, jobFormat, timeOrderedId } from '../store/records.ts';
import type { Version } from '../store/snapshots.ts';
import type { Store } from '../store/store.ts';
import { executionKeys, type KeyOf } from './keys.ts';

export const limits = { samples: 100, total: 10_000, concurrency: 64 };

export interface Work {
  readonly slot: EvalSlot;
  /** The output to grade, in a run that makes none. */
  readonly executionId?: string;
}

/** A plan that has passed every check, and whose versions are saved. */
export interface Launch {
  readonly plan: EvalPlan;
  readonly content: EvalContent;
  readonly versions: ReadonlyMap<string, Version | undefined>;
  readonly work: readonly Work[];
  readonly keyOf: KeyOf;
  /** Evidence from before this time is not reused. */
  readonly freshSince?: string;
}

export interface Terms {
  /** Refuses, with AB8075, an agent or a judge that runs a host. */
  readonly deterministicOnly?: boolean;
  /** With `rerun`, evidence from this time on is fresh enough. */
  readonly freshSince?: string;
}

export type Outline = Omit<EvalPlan, 'format' | 'id' | 'createdAt' | 'total'>;

export const newRunId = (): string => `run_${timeOrderedId()}`;

function checkNumbers({ samples, concurrency, shard, maxCostUsd = 1 }: Outline): void {
  const need = (name: string, value: number, most: number): void => {
    if (Number.isInteger(value) && value >= 1 && value <= most) return;
    throw new DiagnosticError('AB8072', `${name} must be a whole number from 1 to ${most}.`);
  };
  need('The number of samples', samples, limits.samples);
  need('The concurrency', concurrency, limits.concurrency);
  if (shard) need('The number of shards', shard.count, limits.total);
  if (shard) need("The shard's index", shard.index, shard.count);
  if (!(maxCostUsd > 0 && Number.isFinite(maxCostUsd)))
    throw new DiagnosticError('AB8072', 'The cost cap must be above 0.');
}

/** Each case, as each agent does it with each version. */
export const cellsOf = ({ versions, agents, cases }: Outline): Omit<EvalSlot, 'index'>[] =>
  cases.flatMap(({ id }) =>
    Object.keys(agents).flatMap((agent) => versions.map((version) => ({ version, agent, caseId: id }))),
  );

/** Every first sample comes before any second, so a run that stops early has treated its versions alike. */
function listWork(store: Store, outline: Outline, keyOf: KeyOf): Work[] {
  const { kind, versions, agents, cases, samples, shard, gradeOf } = outline;
  if (gradeOf) {
    const made = store.journal(gradeOf).samples();
    return made
      .filter(({ slot, executionId }) => hasKey(executionId, keyOf(slot)))
      .map(({ slot, executionId }) => ({ slot, executionId }));
  }
  const total =
    versions.length * Object.keys(agents).length * cases.length * (kind === 'grade' ? 1 : samples);
  const most = countText(limits.total);
  if (total > limits.total)
    throw new DiagnosticError('AB9002', `The run would have ${total} samples, and the limit is ${most}.`);
  const cells = cellsOf(outline);
  const work: Work[] = [];
  for (let index = 1; index <= samples; index++) {
    for (const [place, cell] of cells.entries()) {
      if (shard && ((index - 1) * cells.length + place) % shard.count !== shard.index - 1) continue;
      const slot = { ...cell, index };
      const executionId = kind === 'grade' ? store.executions.newest(keyOf(slot))?.id : undefined;
      if (kind !== 'grade' || executionId) work.push({ slot, executionId });
    }
  }
  return work;
}

async function checkAgents(
  { kind, agents, judges, cases }: Outline,
  content: EvalContent,
  deterministicOnly = false,
): Promise<void> {
  const used = [
    ...Object.entries(kind === 'grade' ? {} : agents),
    ...Object.entries(kind === 'run' ? {} : judges),
  ];
  const hosted = deterministicOnly && used.find(([, config]) => !isDeterministic(config));
  if (hosted) {
    const message = `The agent ${hosted[0]} runs ${hosted[1].adapter}, and only local and command agents may be used here.`;
    throw new DiagnosticError('AB8075', message, { recovery: 'Run it from the CLI or the Workbench.' });
  }
  const planned = new Set(cases.map(({ id }) => id));
  for (const [name, config] of used) {
    (await loadAdapter(config.adapter)).check?.(config);
    if (config.adapter !== 'local') continue;
    const gaps = content.cases.filter(({ id }) => planned.has(id)).flatMap(testScriptGaps);
    refuseAny(
      gaps.map((gap) => ({ ...gap, message: `${gap.message} The local agent "${name}" runs that script.` })),
    );
  }
}

/** Checks an outline, lists its work, and saves what it will run. */
export async function admit(
  project: EvalProject,
  outline: Outline,
  content: EvalContent,
  versions: Launch['versions'],
  { deterministicOnly, freshSince }: Terms = {},
): Promise<Launch> {
  checkNumbers(outline);
  const keyOf = executionKeys(content, outline);
  const work = listWork(project.store, outline, keyOf);
  const isGrade = outline.kind === 'grade';
  if (isGrade && work.length === 0 && !outline.shard)
    throw new DiagnosticError(
      'AB9008',
      'The selected versions, agents and cases have no output, as they are now.',
    );
  await checkAgents(outline, content, deterministicOnly);

  const store = writableStore(project);
  store.evals.save(store.evals.identify(content.files));
  const hasWork = new Set(work.map(({ slot }) => slot.version));
  const measured = outline.versions.filter((digest) => !isGrade || outline.shard || hasWork.has(digest));
  for (const version of measured.flatMap((digest) => versions.get(digest) ?? [])) store.skills.save(version);
  const createdAt = new Date().toISOString();
  const samples = isGrade ? work.reduce((most, { slot }) => Math.max(most, slot.index), 1) : outline.samples;
  const plan: EvalPlan = {
    ...outline,
    format,
    jobFormat,
    id: newRunId(),
    createdAt,
    versions: measured,
    samples,
    total: work.length,
  };
  return {
    plan,
    content,
    versions,
    work,
    keyOf,
    freshSince: freshSince ?? (plan.rerun ? createdAt : undefined),
  };
}
