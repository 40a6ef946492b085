import type {
  Diagnostic,
  EvalDifference,
  EvalFilter,
  EvalResults,
  EvalSample,
  EvalScorecard,
} from '../../../../generated/types.ts';
import { groupBy } from '../collections.ts';
import type { EvalProject } from '../project.ts';
import { unknownName } from '../refusals.ts';
import { digestOf } from '../run/keys.ts';
import { pick, selectVersions } from '../run/select.ts';
import { baseline } from '../skill-versions.ts';
import { readSource } from '../source/read.ts';
import type { EvalSource } from '../source/types.ts';
import { madeAt } from '../store/jobs.ts';
import type { Version } from '../store/snapshots.ts';
import type { Store } from '../store/store.ts';
import { folderVersion } from '../version-files.ts';
import { gradedSamples, gradeFinder, toSample } from './samples.ts';
import { byCase, isScored, summarize } from './statistics.ts';
import { verdictOn } from './verdict.ts';

interface RunSample extends EvalSample {
  readonly runId: string;
  /** Tells apart the settings that its agent had, where they are not the present ones. */
  readonly earlierSettings?: string;
}

function overBaseline(
  without: readonly RunSample[],
  samples: readonly RunSample[],
): EvalDifference | undefined {
  if (!isScored(without) && !isScored(samples)) return undefined;
  const [bare, own] = [byCase(without), byCase(samples)];
  return verdictOn(
    [...new Set([...bare.keys(), ...own.keys()])].map((caseId) => ({
      caseId,
      cells: [bare.get(caseId) ?? [], own.get(caseId) ?? []],
    })),
  );
}

/** The baseline first, and then from the oldest version to the newest. */
export function scoreRows(
  samples: readonly RunSample[],
  name: (digest: string) => string,
): EvalScorecard['rows'] {
  const groups = groupBy(
    samples,
    ({ slot, earlierSettings = '' }) => `${name(slot.version)}/${slot.agent}/${earlierSettings}`,
  );
  return [...groups.keys()].sort(new Intl.Collator('en', { numeric: true }).compare).map((key) => {
    const [version = '', agent = '', earlier] = key.split('/');
    const own = groups.get(key) ?? [];
    const cells = byCase(own);
    const without = version === baseline ? undefined : groups.get(`${baseline}/${agent}/${earlier}`);
    return {
      version,
      agent,
      earlierSettings: earlier ? true : undefined,
      total: summarize([...cells.values()]),
      overBaseline: without && overBaseline(without, own),
      cases: [...cells.keys()].sort().map((caseId) => {
        const cell = cells.get(caseId) ?? [];
        const runIds = cell.map(({ runId }) => runId).sort();
        return { caseId, stats: summarize([cell]), runId: runIds.at(-1) };
      }),
    };
  });
}

const isMadeAlike = (one: EvalSample, other: EvalSample): boolean =>
  (['conditions', 'gradeConditions'] as const).every(
    (field) => !one[field] || !other[field] || one[field] === other[field],
  );

/**
 * The newest evidence for each slot, by the judge that was used last. A case that has no sample with its agent's
 * present settings keeps those that it last ran with.
 */
function newestSamples(
  store: Store,
  source: EvalSource,
  evalDigest: string,
): { samples: RunSample[]; diagnostics: Diagnostic[] } {
  const plans = store.runsWhere(({ plan }) => plan.eval === evalDigest).map(({ plan }) => plan);
  const cases = new Map(plans.flatMap((plan) => plan.cases).map((each) => [each.id, each]));
  const gradeOf = gradeFinder(store, { cases: [...cases.values()] });
  const regraded = ({ slot, executionId, reused }: EvalSample): EvalSample =>
    toSample(store.executions.get(executionId), gradeOf(slot.caseId, executionId), reused);
  const agents = new Map([...plans.flatMap((plan) => Object.entries(plan.agents)), ...source.agents]);
  const presentSettings = (agent: string): string =>
    digestOf([agents.get(agent), source.versions.include ?? []]);

  const { values, diagnostics } = store.eachRun((journal) => {
    const { plan } = journal;
    if (plan.eval !== evalDigest) return undefined;
    const outdated = new Set(
      plan.cases.filter(({ id, grading }) => cases.get(id)?.grading !== grading).map(({ id }) => id),
    );
    const earlier = new Map(
      Object.entries(plan.agents).map(([agent, config]) => {
        const own = digestOf([config, plan.include]);
        return [agent, own === presentSettings(agent) ? undefined : own];
      }),
    );
    return gradedSamples(store, journal).map(
      (sample): RunSample => ({
        ...(outdated.has(sample.slot.caseId) ? regraded(sample) : sample),
        runId: plan.id,
        earlierSettings: earlier.get(sample.slot.agent),
      }),
    );
  });

  const cells = groupBy(values.flat(), ({ slot }) => `${slot.version}/${slot.agent}/${slot.caseId}`);
  const samples = [...cells.values()].flatMap((cell) => {
    const shown = cell.find(({ earlierSettings }) => !earlierSettings) ?? cell.at(-1);
    const alike = cell.filter(({ earlierSettings }) => earlierSettings === shown?.earlierSettings);
    // Samples from before a script, a package or the host changed are not mixed with those since.
    const lastRun = alike.filter(({ runId }) => runId === alike.at(-1)?.runId);
    const oldestFirst = alike
      .filter((sample) => lastRun.some((each) => isMadeAlike(sample, each)))
      .sort((a, b) => madeAt(a.executionId).localeCompare(madeAt(b.executionId)));
    return [...new Map(oldestFirst.map((sample) => [sample.slot.index, sample])).values()];
  });
  return { samples, diagnostics };
}

export function evalVersion({ evals }: Store, source: EvalSource, name: string): Version {
  if (name === 'current') return evals.identify(source.files);
  const saved = evals.list();
  const found = saved.find(({ id }) => id === name);
  if (!found) throw unknownName('AB8077', 'Eval version', name, ['current', ...saved.map(({ id }) => id)]);
  return found;
}

export function readResults(project: EvalProject, options: EvalFilter): EvalResults {
  const { store } = project;
  const { eval: wanted = 'current', agents = ['all'], caseIds = ['all'], versions = ['all'] } = options;
  const source = readSource(project.root);
  const cards = (wanted === 'all' ? store.evals.list() : [evalVersion(store, source, wanted)]).map(
    ({ id, digest, files }) => ({
      id,
      cases: files.flatMap(({ path }) => /^cases\/([^/]+)\/case\.yaml$/.exec(path)?.[1] ?? []),
      ...newestSamples(store, source, digest),
    }),
  );
  const knownAgents = new Set([
    ...source.agents.keys(),
    ...cards.flatMap(({ samples }) => samples.map(({ slot }) => slot.agent)),
  ]);
  const shownAgents = new Set(pick('AB8075', 'agent', agents, [...knownAgents]));
  const shownCases = new Set(
    pick('AB8076', 'case', caseIds, [...new Set(cards.flatMap(({ cases }) => cases))]),
  );
  const shownVersions = versions.includes('all') ? undefined : selectVersions(project, source, versions);
  const isShown = ({ slot }: RunSample): boolean =>
    shownAgents.has(slot.agent) && shownCases.has(slot.caseId) && (shownVersions?.has(slot.version) ?? true);
  const current = folderVersion(project, source.versions).id;
  const name = store.skills.namer();
  const faults = cards.flatMap(({ diagnostics }) => diagnostics);
  return {
    scorecards: cards.map(({ id, cases, samples }) => ({
      eval: id,
      current,
      caseIds: cases.filter((each) => shownCases.has(each)),
      rows: scoreRows(samples.filter(isShown), name),
    })),
    diagnostics: [...new Map(faults.map((each) => [each.message, each])).values()],
  };
}
