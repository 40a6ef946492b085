import type {
  Diagnostic,
  EvalComparison,
  EvalRunDetail,
  EvalSample,
  SkillAttempt,
  SkillImproveMessage,
  SkillImprovement,
  SkillImproveRequest,
} from '../../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import type { Evals } from '../engine.ts';
import { refuseAny } from '../refusals.ts';
import type { StartOptions } from '../run/plan.ts';
import { selectAgents, selectEditor } from '../run/select.ts';
import { isGraded } from '../source/cases.ts';
import { checkedSource } from '../source/read.ts';
import { changes } from '../switch-version.ts';
import { gatherEvidence } from './brief.ts';
import { makeCandidate } from './candidate.ts';
import { fewestSamples, type Measurement, prove } from './proof.ts';

interface ImproveOptions extends SkillImproveRequest {
  /** Cancels the run or the edit that is under way. */
  readonly signal: AbortSignal;
  onStep?(step: SkillImproveMessage): void;
}

function chooseAgents(evals: Evals, options: ImproveOptions): { agents: string[]; editor: string } {
  const source = checkedSource(evals.root);
  const agents = Object.keys(selectAgents(source, options.agents));
  const editor = options.editor ?? (source.agents.has('editor') ? 'editor' : agents[0]) ?? '';
  selectEditor(source, editor);
  return { agents, editor };
}

/** The most samples that any case already has, so that a failure in a later sample is seen. */
function recordedSamples(evals: Evals, { from, caseIds }: ImproveOptions, agents: string[]): number {
  const rows = evals.results({ versions: [from], agents, caseIds }).scorecards.flatMap((card) => card.rows);
  return rows.flatMap(({ cases }) => cases).reduce((most, { stats }) => Math.max(most, stats.samples), 1);
}

function weakSamples({ run, samples }: EvalRunDetail, version: string): EvalSample[] {
  const own = samples.filter(({ slot }) => slot.version === version);
  const weak = own.filter(({ status, score = 1 }) => status === 'failed' || score < 1);
  if (weak.length > 0) return weak;
  const unclear = own.find(({ status }) => status === 'inconclusive');
  if (unclear) {
    const message = `No sample failed, and some are inconclusive. ${unclear.reason ?? ''}`;
    const recovery = `Mend that first. See \`agent-bundle eval show ${run.id}\`.`;
    throw new DiagnosticError('AB9061', message, { recovery });
  }
  if (own.some(({ status }) => status === 'passed'))
    throw new DiagnosticError('AB9061', `${version} passed every graded sample.`);
  throw new DiagnosticError('AB9061', 'Nothing grades the selected cases.', {
    recovery: 'Give them assertions, or choose a grader with `agent-bundle eval grader set`.',
  });
}

/** An edit can harm any case, so a proof runs every graded one, whichever the editor learned from. */
function provingCases(evals: Evals): string[] {
  const { cases, brokenCases } = evals.source();
  refuseAny([...brokenCases.values()].flat());
  return cases.filter((found) => found.gaps.length === 0 && isGraded(found)).map(({ id }) => id);
}

/** Tries candidates until one beats the current version, and then switches the source to it. */
export async function improve(evals: Evals, options: ImproveOptions): Promise<SkillImprovement> {
  const { caseIds, concurrency, maxCostUsd, signal, onStep } = options;
  const { agents, editor } = chooseAgents(evals, options);
  const startingPoint = evals.skills.get(options.from).digest;
  const proved = provingCases(evals);
  const evalDigest = evals.evalVersion('current').digest;
  const base = evals.skills.save();
  const attempts: SkillAttempt[] = [];
  let costUsd: number | undefined;
  let unpriced: number | undefined;

  const spend = (cost: number | undefined, unpricedTurns: number): void => {
    if (maxCostUsd && unpricedTurns > 0) unpriced = (unpriced ?? 0) + unpricedTurns;
    if (cost !== undefined) costUsd = Number(((costUsd ?? 0) + cost).toFixed(9));
  };

  /** Checks that the work may go on, and gives what is left under the cost cap. */
  function allowance(): number | undefined {
    const left = maxCostUsd && maxCostUsd - (costUsd ?? 0);
    if (left !== undefined && left <= 0)
      throw new DiagnosticError('AB9063', `It spent $${costUsd} of its $${maxCostUsd} cap.`);
    checkUndisturbed();
    return left;
  }

  function checkUndisturbed(): void {
    const reason =
      (signal.aborted && 'It was cancelled.') ||
      (evals.evalVersion('current').digest !== evalDigest && 'The Eval changed while it worked.') ||
      (evals.skills.get('current').digest !== base.digest && 'The source changed while it worked.');
    if (reason) throw new DiagnosticError('AB9063', reason);
  }

  async function measure(selection: Omit<StartOptions, 'kind'>): Promise<EvalRunDetail> {
    const started = await evals.start({
      ...selection,
      agents,
      concurrency,
      kind: 'run-and-grade',
      maxCostUsd: allowance(),
    });
    onStep?.({ run: started.run });
    const cancel = (): unknown => evals.cancel(started.run.id);
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    const run = await started.finished.finally(() => signal.removeEventListener('abort', cancel));
    spend(run.progress.costUsd, run.progress.unpriced ?? 0);
    if (run.status === 'completed') return evals.run(run.id);
    throw new DiagnosticError('AB9063', run.diagnostic?.message ?? `The run ${run.id} was ${run.status}.`);
  }

  /** A version that passes its first samples by luck gets a few more, unless their number was given. */
  async function findWeakSamples(): Promise<EvalSample[]> {
    const versions = [startingPoint === base.digest ? base.id : options.from];
    const samples = options.samples ?? recordedSamples(evals, options, agents);
    let found = await measure({ versions, caseIds, samples, rerun: options.rerun });
    const wanted = Math.ceil((fewestSamples * samples) / found.samples.length);
    if (!options.samples && wanted > samples && found.samples.every(({ score }) => score === 1))
      found = await measure({ versions, caseIds, samples: wanted });
    return weakSamples(found, evals.skills.get(startingPoint).id);
  }

  /** Samples that led to an edit were picked for being poor, so they would flatter any candidate. */
  async function proveAfresh(candidate: string): Promise<Pick<SkillAttempt, 'comparison' | 'reason'>> {
    const fresh = options.samples === 1 ? {} : { rerun: true, freshSince: new Date().toISOString() };
    let comparison: EvalComparison | undefined;
    async function compare(samples: number): Promise<Measurement> {
      const proof = await measure({ ...fresh, versions: [base.id, candidate], caseIds: proved, samples });
      comparison = evals.compare({ base: proof.run.id, candidate: proof.run.id });
      const unclear = proof.samples.find(
        ({ slot, status }) => slot.version === candidate && status === 'inconclusive',
      );
      return { ...comparison, unclear: unclear && `${unclear.slot.caseId}. ${unclear.reason ?? ''}`.trim() };
    }
    const reason = await prove(base.id, compare, options.samples);
    return { comparison, reason };
  }

  async function search(): Promise<string | undefined> {
    const weak = await findWeakSamples();
    const from = evals.skills.get(startingPoint);
    for (let number = 1; number <= options.budget; number++) {
      allowance();
      const task = { agent: editor, signal };
      onStep?.({ edit: { attempt: number, editor } });
      const edit = await makeCandidate(evals, from, gatherEvidence(evals, weak, attempts), number, task);
      const { summary, outcome } = edit;
      spend(edit.costUsd, edit.costUsd === undefined ? 1 : 0);
      if (typeof outcome === 'string') {
        attempts.push({ summary, changes: [], reason: outcome });
        continue;
      }
      const made = { candidate: outcome.id, summary, changes: changes(base, outcome) };
      const place = attempts.push({ ...made, reason: 'It was not proved.' }) - 1;
      const proof = await proveAfresh(outcome.id);
      attempts[place] = { ...made, ...proof };
      if (!proof.reason) return outcome.id;
    }
    return undefined;
  }

  let winner: string | undefined;
  const diagnostics: Diagnostic[] = [];
  try {
    winner = await search();
    checkUndisturbed();
    if (!winner) diagnostics.push(diagnostic('AB9062', `Nothing beat ${base.id}. The source is unchanged.`));
    else if (!options.dryRun) await evals.skills.switchTo(winner);
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    // Once there are attempts, the caller needs to hear of them too.
    if (attempts.length === 0) throw signal.aborted && error.code === 'AB9063' ? signal.reason : error;
    diagnostics.push(error.diagnostic);
  }
  const switched = diagnostics.length === 0 && !options.dryRun;
  return { base: base.id, attempts, winner, switched, costUsd, unpriced, diagnostics };
}
