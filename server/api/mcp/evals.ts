import type { Evals } from '../../agents/evals/engine.ts';
import { logRun } from '../../agents/evals/service.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import type { Tool } from './call.ts';

const shown = { runs: 20, samples: 50 };

/** Undefined leaves the choice to the engine, which then refuses it. */
function scriptedAgents(evals: Evals): string[] | undefined {
  const names = evals
    .agents()
    .agents.flatMap(({ name, deterministic, measured }) => (deterministic && measured ? name : []));
  if (names.includes('default')) return ['default'];
  const judges = new Set(evals.source().cases.map(({ grader }) => grader.judge));
  const workers = names.filter((name) => !judges.has(name));
  return workers.length > 0 ? workers : undefined;
}

/** An eval builds from source, and an epoch keeps none. */
async function requireCurrent(project: Project, epoch: string): Promise<void> {
  await project.settled();
  const { state, activeEpoch } = project.status().artifact;
  if (state !== 'active' || activeEpoch?.id !== epoch)
    throw new DiagnosticError('AB9044', `The epoch ${epoch} is not the build of the present source.`);
}

export const listEvals: Tool<'evals_list'> = async (_input, { services }) => {
  const evals = await services.evals.open();
  const [runs, cases] = [evals.runs(), evals.cases()];
  return {
    runs: runs.runs.slice(0, shown.runs),
    cases: cases.cases,
    diagnostics: [...cases.diagnostics, ...runs.diagnostics],
  };
};

export const startEval: Tool<'eval_run'> = async ({ case_ids, samples, epoch }, { services }) => {
  const evals = await services.evals.open();
  if (epoch) await requireCurrent(services.project, epoch);
  const started = await evals.start({
    kind: 'run-and-grade',
    caseIds: case_ids,
    samples,
    agents: scriptedAgents(evals),
    versions: ['current'],
    deterministicOnly: true,
  });
  return { run: { id: logRun(services.recorder.reporter, started).id, status: 'admitted' } };
};

export const readEval: Tool<'eval_get'> = async ({ run_id }, { services }) => {
  const { run, scorecard, samples } = (await services.evals.open()).run(run_id);
  const notPassed = samples.filter(({ status }) => status !== 'passed');
  return { run, scorecard, notPassed: notPassed.slice(0, shown.samples) };
};
