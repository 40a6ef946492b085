import type { EvalResults, EvalSample, EvalScorecard } from '../../../generated/types.ts';
import type { EvalProject } from '../project.ts';
import { unknownName } from '../refusals.ts';
import { digestOf } from '../run/keys.ts';
import { pick, selectVersions } from '../run/select.ts';
import { baseline } from '../skill-versions.ts';
import { readSource } from '../source/read.ts';
import type { EvalSource } from '../source/types.ts';
import type { Store } from '../store/store.ts';
import type { Selection, Version } from '../types.ts';
import { folderVersion } from '../version-files.ts';
import { gradedSamples, gradeFinder, groupBy, slotKey, toSample } from './samples.ts';
import { byCase, difference, summarize } from './statistics.ts';

type RunSample = EvalSample & { readonly runId: string };

/** The baseline first, and then from the oldest version to the newest. */
export function scoreRows(
  samples: readonly RunSample[],
  name: (digest: string) => string,
): EvalScorecard['rows'] {
  const groups = groupBy(samples, ({ slot }) => `${name(slot.version)}/${slot.agent}`);
  return [...groups.keys()].sort(new Intl.Collator('en', { numeric: true }).compare).map((key) => {
    const [version = '', agent = ''] = key.split('/');
    const cells = groupBy(groups.get(key) ?? [], ({ slot }) => slot.caseId);
    const without = version === baseline ? undefined : groups.get(`${baseline}/${agent}`);
    const bare = without && byCase(without);
    return {
      version,
      agent,
      total: summarize([...cells.values()]),
      overBaseline: bare && difference([...cells].map(([caseId, cell]) => [bare.get(caseId) ?? [], cell])),
      cases: [...cells.keys()].sort().map((caseId) => {
        const cell = cells.get(caseId) ?? [];
        return {
          caseId,
          stats: summarize([cell]),
          runId: cell
            .map(({ runId }) => runId)
            .sort()
            .at(-1),
        };
      }),
    };
  });
}

/** The newest evidence for each slot. Where an agent or a judge has changed, only the settings last run count. */
function newestSamples(store: Store, evalDigest: string): RunSample[] {
  const runs = store.eachRun((journal) =>
    journal.plan.eval === evalDigest
      ? { plan: journal.plan, samples: gradedSamples(store, journal) }
      : undefined,
  ).values;
  const setups = new Map<string, string>();
  const newest = new Map<string, RunSample>();
  const cases = [...new Map(runs.flatMap(({ plan }) => plan.cases).map((each) => [each.id, each])).values()];
  const gradings = new Set(cases.map(({ id, grading }) => `${id} ${grading}`));
  const gradeOf = gradeFinder(store, { cases });
  const regraded = ({ slot, executionId, reused }: EvalSample): EvalSample =>
    toSample(store.executions.get(executionId), gradeOf(slot.caseId, executionId), reused);
  for (const { plan, samples } of runs.reverse()) {
    const outdated = new Set(
      plan.cases.filter(({ id, grading }) => !gradings.has(`${id} ${grading}`)).map(({ id }) => id),
    );
    const own = new Map(
      Object.entries(plan.agents).map(([agent, config]) => [agent, digestOf([config, plan.include])]),
    );
    for (const sample of samples) {
      const { agent, caseId } = sample.slot;
      if (!setups.has(agent)) setups.set(agent, own.get(agent) ?? '');
      const later = newest.get(slotKey(sample.slot));
      if (setups.get(agent) === own.get(agent) && (!later || later.executionId < sample.executionId))
        newest.set(slotKey(sample.slot), {
          ...(outdated.has(caseId) ? regraded(sample) : sample),
          runId: plan.id,
        });
    }
  }
  return [...newest.values()];
}

export function evalVersion({ evals }: Store, source: EvalSource, name: string): Version {
  if (name === 'current') return evals.identify(source.files);
  const saved = evals.list();
  const found = saved.find(({ id }) => id === name);
  if (!found) throw unknownName('AB8077', 'Eval version', name, ['current', ...saved.map(({ id }) => id)]);
  return found;
}

export function readResults(
  project: EvalProject,
  options: Selection & { readonly eval?: string },
): EvalResults {
  const { store } = project;
  const { eval: wanted = 'current', agents = ['all'], caseIds = ['all'], versions = ['all'] } = options;
  const source = readSource(project.root);
  const cards = (wanted === 'all' ? store.evals.list() : [evalVersion(store, source, wanted)]).map(
    ({ id, digest, files }) => ({
      id,
      cases: files.flatMap(({ path }) => /^cases\/([^/]+)\/case\.yaml$/.exec(path)?.[1] ?? []),
      samples: newestSamples(store, digest),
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
  return {
    scorecards: cards.map(({ id, cases, samples }) => ({
      eval: id,
      current,
      caseIds: cases.filter((each) => shownCases.has(each)),
      rows: scoreRows(samples.filter(isShown), name),
    })),
  };
}
