import type { ValidInput } from '../../../../generated/operations.ts';
import type { EvalComparison, EvalPlan, EvalSample, EvalStats } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import type { EvalProject } from '../project.ts';
import { unknownName } from '../refusals.ts';
import { digestOf } from '../run/keys.ts';
import { selectVersions } from '../run/select.ts';
import { baseline } from '../skill-versions.ts';
import { readSource } from '../source/read.ts';
import { gradedSamples } from './samples.ts';
import { byCase, isScored, summarize } from './statistics.ts';
import { type CasePair, verdictOn } from './verdict.ts';

export type CompareOptions = ValidInput<'compareEvalRuns'>['query'];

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
  if (other)
    throw new DiagnosticError('AB9011', `The two runs have different judges or graders for ${other.id}.`);
  if (base.include.join() !== candidate.include.join())
    throw new DiagnosticError('AB9011', 'The two runs include different skills.');
}

type ComparedCase = CasePair & Pick<EvalComparison['cases'][number], 'baseAgent' | 'candidateAgent'>;

/** Agents are paired by name. Runs of one agent each are paired whatever the names. */
function agentPairs(base: EvalPlan, candidate: EvalPlan): string[][] {
  const [left, right] = [Object.keys(base.agents), Object.keys(candidate.agents)];
  if (left.length === 1 && right.length === 1) return [[...left, ...right]];
  return [...new Set([...left, ...right])].map((name) => [name, name]);
}

function agentChange(base: EvalPlan, candidate: EvalPlan, left: string, right: string): string | undefined {
  const [before, after] = [base.agents[left], candidate.agents[right]];
  if (!before || !after) return `The agent ${left} did not run on both sides.`;
  if (digestOf(before) === digestOf(after)) return undefined;
  return left === right
    ? `The settings of the agent ${left} differ between these runs.`
    : `One side ran the agent ${left}, and the other ${right}.`;
}

/** No version holds an ignored starting file, a script outside the project, or a variable. */
function inputChange(caseId: string, cells: readonly (readonly EvalSample[])[]): string | undefined {
  const [before = [], after = []] = cells.map((cell) => cell.flatMap(({ inputs }) => inputs ?? []));
  if (before.length === 0 || after.length === 0 || before.some((each) => after.includes(each)))
    return undefined;
  return `The files, programs or variables that ${caseId} was given differ between these runs.`;
}

/** Every case and agent that either run planned. */
function pairCases(base: Side, candidate: Side): ComparedCase[] {
  const caseIds = [...new Set([...base.plan.cases, ...candidate.plan.cases].map(({ id }) => id))];
  const cellsOf = ({ samples }: Side, agent: string): Map<string, EvalSample[]> =>
    byCase(samples.filter(({ slot }) => slot.agent === agent));
  return agentPairs(base.plan, candidate.plan).flatMap(([baseAgent = '', candidateAgent = '']) => {
    const [left, right] = [cellsOf(base, baseAgent), cellsOf(candidate, candidateAgent)];
    const change = agentChange(base.plan, candidate.plan, baseAgent, candidateAgent);
    return caseIds.map((caseId) => {
      const cells = [left.get(caseId) ?? [], right.get(caseId) ?? []] as const;
      const between = base.plan.id === candidate.plan.id ? undefined : inputChange(caseId, cells);
      return { caseId, baseAgent, candidateAgent, agentChange: change ?? between, cells };
    });
  });
}

/** Over the same cases as the difference, so that it is the difference of the two scores shown. */
function sideStats(pairs: readonly CasePair[], side: 0 | 1): EvalStats {
  const all = summarize(pairs.map(({ cells }) => cells[side]));
  const shared = pairs.filter(({ cells }) => cells.every(isScored));
  if (shared.length === 0) return all;
  const { inconclusive, ungraded } = all;
  const stats = summarize(shared.map(({ cells }) => cells[side]));
  return { ...stats, inconclusive, ungraded, samples: stats.passed + stats.failed + inconclusive + ungraded };
}

export function compareCases(pairs: readonly ComparedCase[]): Pick<EvalComparison, 'difference' | 'cases'> {
  return {
    difference: verdictOn(pairs),
    cases: pairs.map((pair) => ({
      caseId: pair.caseId,
      baseAgent: pair.baseAgent,
      candidateAgent: pair.candidateAgent,
      base: summarize([pair.cells[0]]),
      candidate: summarize([pair.cells[1]]),
      difference: verdictOn([pair]),
    })),
  };
}

export function compareRuns(project: EvalProject, options: CompareOptions): EvalComparison {
  const base = readSide(project, options.base, options.baseVersion, options.base === options.candidate);
  const candidate = readSide(project, options.candidate, options.candidateVersion, false);
  checkSameEval(project, base.plan, candidate.plan);
  const pairs = pairCases(base, candidate);
  return {
    eval: project.store.evals.namer()(base.plan.eval),
    base: { runId: base.plan.id, version: base.version, stats: sideStats(pairs, 0) },
    candidate: { runId: candidate.plan.id, version: candidate.version, stats: sideStats(pairs, 1) },
    changedAgents: Object.entries(base.plan.agents)
      .filter(([name, config]) => digestOf(config) !== digestOf(candidate.plan.agents[name] ?? config))
      .map(([name]) => name),
    ...compareCases(pairs),
  };
}
