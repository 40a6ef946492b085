import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EvalPlan, EvalSample } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../diagnostics/diagnostic.ts';
import { gradedSamples, groupBy } from '../results/samples.ts';
import { eventsFile, isLast, type Journal, planFile } from '../store/journal.ts';
import { namesIn, writeOnce } from '../store/records.ts';
import { Store } from '../store/store.ts';
import { newRunId } from './admission.ts';
import { digestOf } from './keys.ts';

/** Everything is written once and named for its content or by a unique id, so to merge is to copy. */
function copyIn(store: Store, from: Store): Journal[] {
  const {
    values: journals,
    diagnostics: [damage],
  } = from.eachRun((journal) => ({ journal, isOver: isLast(journal.latest()) }));
  if (damage) throw new DiagnosticError('AB8078', damage.message);
  if (journals.length === 0) throw new DiagnosticError('AB9010', `There are no runs in ${from.folder}.`);
  const running = journals.find(({ isOver }) => !isOver);
  if (running) throw new DiagnosticError('AB9004', `The run ${running.journal.plan.id} is still under way.`);
  const copy = (...path: string[]): void => {
    const [source, target] = [join(from.folder, ...path), join(store.folder, ...path)];
    if (!existsSync(target) && existsSync(source)) writeOnce(target, readFileSync(source));
  };
  for (const area of ['objects', 'executions', 'grades']) {
    for (const group of namesIn(join(from.folder, area), /^[0-9a-f]+$/)) {
      for (const name of namesIn(join(from.folder, area, group), /^\w+(\.json)?$/)) copy(area, group, name);
    }
  }
  // A parent's id belongs to the other store's numbering.
  for (const kind of ['skills', 'evals'] as const) {
    const parents = new Map<string | undefined, string>();
    for (const version of from[kind].list())
      parents.set(version.id, store[kind].save({ ...version, parent: parents.get(version.parent) }).id);
  }
  return journals.map(({ journal: { plan } }) => {
    copy(plan.id, eventsFile);
    copy(plan.id, planFile);
    return store.journal(plan.id);
  });
}

function joinShards(store: Store, shards: readonly Journal[]): Journal[] {
  const plans = shards.map(({ plan }) => plan);
  // A retry, or the grading of a shard, stands for the runs before it.
  const newest = new Map(shards.map((journal) => [journal.plan.shard?.index, journal]));
  const [first] = plans;
  if (!first?.shard) return [];
  const parts = [...newest.values()];
  const mergeOf = parts.map(({ plan }) => plan.id).sort();
  const known = store.eachRun((journal) =>
    journal.plan.mergeOf?.join() === mergeOf.join() ? journal : undefined,
  ).values;
  if (known.length > 0) return known;

  const samples: EvalSample[] = parts.flatMap((journal) => gradedSamples(store, journal));
  const perCase = Math.max(...plans.map((plan) => plan.samples));
  const plan: EvalPlan = {
    ...first,
    id: newRunId(),
    createdAt: new Date().toISOString(),
    mergeOf,
    samples: perCase,
    kind: plans.every(({ kind }) => kind === first.kind) ? first.kind : 'run-and-grade',
    total: first.versions.length * Object.keys(first.agents).length * first.cases.length * perCase,
    shard: undefined,
    retryOf: undefined,
    gradeOf: undefined,
    rerun: undefined,
  };
  const journal = store.journalFor(plan);
  const writer = journal.begin();
  try {
    const costs = shards.flatMap((each) => each.latest().progress.costUsd ?? []);
    if (costs.length > 0) writer.progress.costUsd = costs.reduce((sum, cost) => sum + cost);
    for (const sample of samples) writer.append({ type: 'sample.finished', sample });
    const { count } = first.shard;
    const lacking = Array.from({ length: count }, (_, index) => index + 1).filter(
      (index) => newest.get(index)?.latest().type !== 'run.completed',
    );
    const message = `These of the ${count} shards are missing or did not complete: ${lacking.slice(0, 50).join(', ')}.`;
    writer.append(
      lacking.length > 0
        ? { type: 'run.failed', diagnostic: diagnostic('AB9010', message) }
        : { type: 'run.completed' },
    );
  } finally {
    writer.release();
  }
  return [journal];
}

/** With no folders, it joins the shards that the store already has. */
export function mergeStores(store: Store, folders: readonly string[]): Journal[] {
  const copied = folders.flatMap((folder) => copyIn(store, new Store(folder)));
  const ids = new Set(copied.map(({ plan }) => plan.id));
  const sharded = store.eachRun((journal) =>
    journal.plan.shard && isLast(journal.latest()) ? journal : undefined,
  ).values;
  const sets = groupBy(sharded, ({ plan }) =>
    digestOf([plan.eval, plan.versions, plan.agents, plan.cases, plan.include, plan.shard?.count]),
  );
  const joined = [...sets.values()]
    .filter((shards) => folders.length === 0 || shards.some(({ plan }) => ids.has(plan.id)))
    .flatMap((shards) => joinShards(store, shards));
  if (joined.length === 0 && copied.length === 0)
    throw new DiagnosticError('AB9010', 'There are no shards to merge.');
  return joined.length > 0 ? joined : copied;
}
