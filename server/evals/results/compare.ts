import type { EvalComparison, EvalPlan, EvalSample } from '../../../generated/types.ts';
import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import type { EvalProject } from '../project.ts';
import { unknownName } from '../refusals.ts';
import { digestOf } from '../run/keys.ts';
import { selectVersions } from '../run/select.ts';
import { baseline } from '../skill-versions.ts';
import { readSource } from '../source/read.ts';
import type { CompareOptions } from '../types.ts';
import { gradedSamples } from './samples.ts';
import { byCase, difference, summarize } from './statistics.ts';

interface Side {
  readonly plan: EvalPlan;
  readonly version: string;
  readonly samples: readonly EvalSample[];
}

function readSide(
  project: EvalProject,
  runId: string,
  wanted: string | undefined,
  takesFirst: boolean,
): Side {
  const { store } = project;
  const journal = store.journal(runId);
  const { plan } = journal;
  const name = store.skills.namer();
  const usual = takesFirst ? plan.versions[0] : plan.versions.findLast((each) => each !== baseline);
  const [digest = baseline] = wanted
    ? selectVersions(project, readSource(project.root), [wanted]).keys()
    : [usual];
  if (!plan.versions.includes(digest))
    throw unknownName('AB8077', `version in ${runId} named`, wanted ?? digest, plan.versions.map(name));
  return {
    plan,
    version: name(digest),
    samples: gradedSamples(store, journal).filter(({ slot }) => slot.version === digest),
  };
}

function checkSameEval({ store }: EvalProject, base: EvalPlan, candidate: EvalPlan): void {
  const name = store.evals.namer();
  if (base.eval !== candidate.eval)
    throw new DiagnosticError(
      'AB9011',
      `${base.id} ran ${name(base.eval)}, and ${candidate.id} ran ${name(candidate.eval)}.`,
    );
  const gradings = new Map(base.cases.map(({ id, grading }) => [id, grading]));
  const other = candidate.cases.find(({ id, grading }) => gradings.has(id) && gradings.get(id) !== grading);
  if (other) throw new DiagnosticError('AB9011', `The two runs have different judges for ${other.id}.`);
  if (base.include.join() !== candidate.include.join())
    throw new DiagnosticError('AB9011', 'The two runs include different skills.');
}

/** Agents are paired by name. Runs of one agent each are paired whatever the names, to compare the agents. */
function agentPairs(base: EvalPlan, candidate: EvalPlan): string[][] {
  const [left, right] = [Object.keys(base.agents), Object.keys(candidate.agents)];
  if (left.length === 1 && right.length === 1) return [[...left, ...right]];
  return left.filter((name) => right.includes(name)).map((name) => [name, name]);
}

export function compareRuns(project: EvalProject, options: CompareOptions): EvalComparison {
  const base = readSide(project, options.base, options.baseVersion, options.base === options.candidate);
  const candidate = readSide(project, options.candidate, options.candidateVersion, false);
  checkSameEval(project, base.plan, candidate.plan);
  const candidateCases = new Set(candidate.plan.cases.map(({ id }) => id));
  const cellsOf = ({ samples }: Side, agent: string): Map<string, EvalSample[]> =>
    byCase(samples.filter(({ slot }) => slot.agent === agent));
  const pairs = agentPairs(base.plan, candidate.plan).flatMap(([baseAgent = '', candidateAgent = '']) => {
    const [left, right] = [cellsOf(base, baseAgent), cellsOf(candidate, candidateAgent)];
    return base.plan.cases
      .filter(({ id }) => candidateCases.has(id))
      .map(({ id }) => ({
        caseId: id,
        baseAgent,
        candidateAgent,
        cells: [left.get(id) ?? [], right.get(id) ?? []] as const,
      }));
  });
  if (pairs.length === 0)
    throw new DiagnosticError('AB8076', 'The two runs have no agent and case in common.');
  const describe = ({ plan, version }: Side, side: 0 | 1): EvalComparison['base'] => ({
    runId: plan.id,
    version,
    stats: summarize(pairs.map(({ cells }) => cells[side])),
  });
  return {
    eval: project.store.evals.namer()(base.plan.eval),
    base: describe(base, 0),
    candidate: describe(candidate, 1),
    difference: difference(pairs.map(({ cells }) => cells)),
    changedAgents: Object.entries(base.plan.agents)
      .filter(([name, config]) => digestOf(config) !== digestOf(candidate.plan.agents[name] ?? config))
      .map(([name]) => name),
    cases: pairs.map(({ cells, ...names }) => ({
      ...names,
      base: summarize([cells[0]]),
      candidate: summarize([cells[1]]),
      difference: difference([cells]),
    })),
  };
}
