import { cached } from '../../../agents/evals/collections.ts';
import { createEvalService, type EvalService } from '../../../agents/evals/service.ts';

type Place = Parameters<typeof createEvalService>[0];

const services = new WeakMap<Place, EvalService>();

/** A command's operations share one engine, since opening it may evaluate the project's config. */
const serviceAt = (place: Place): EvalService => cached(services, place, () => createEvalService(place));

const shared = async (place: Place) =>
  (await import('../evals.ts')).evalHandlers({ evals: serviceAt(place) });
const evals = async (place: Place) => (await import('./evals.ts')).handlers(await serviceAt(place).open());
const skills = async (place: Place) => (await import('./skills.ts')).handlers(await serviceAt(place).open());

export const evalLoaders = {
  listEvalCases: shared,
  listEvalAgents: shared,
  listEvalVersions: shared,
  listEvalRuns: shared,
  getEvalRun: shared,
  streamEvalRun: shared,
  cancelEvalRun: shared,
  retryEvalRun: shared,
  compareEvalRuns: shared,
  launchEvalRun: evals,
  findEvalRun: evals,
  showEval: evals,
  filterEvalResults: evals,
  mergeEvalRuns: evals,
  pruneEvals: evals,
  getEvalSettings: evals,
  setEvalGrader: evals,
  setEvalAgent: evals,
  draftEvalCase: evals,
  showSkill: skills,
  diffSkill: skills,
  switchSkill: skills,
  improveSkill: skills,
  createSkill: () => import('./skills.ts'),
};
