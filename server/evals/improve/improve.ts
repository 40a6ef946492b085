import type { Diagnostic, EvalComparison, EvalRunDetail, EvalSample } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../diagnostics/diagnostic.ts';
import { refuseAny, unknownName } from '../refusals.ts';
import { selectAgents } from '../run/select.ts';
import type { Evals } from '../types.ts';
import { gatherEvidence } from './brief.ts';
import { makeCandidate } from './candidate.ts';
import type { Attempt, Improvement, ImproveOptions } from './types.ts';

/** Means of the same scores, added in another order, can differ by this much. */
const roundingError = 1e-9;

function chooseAgents(evals: Evals, options: ImproveOptions): { agents: string[]; editor: string } {
  const source = evals.source();
  refuseAny(source.diagnostics);
  const agents = Object.keys(selectAgents(source, options.agents));
  const editor = options.editor ?? (source.agents.has('editor') ? 'editor' : agents[0]) ?? '';
  const config = source.agents.get(editor);
  if (!config) throw unknownName('AB8075', 'agent', editor, [...source.agents.keys()]);
  if (config.adapter !== 'local') return { agents, editor };
  throw new DiagnosticError('AB8075', `"${editor}" is a local agent, which cannot edit.`, {
    recovery:
      'Name another with `--editor`, or add one: `agent-bundle eval agent add editor --adapter claude`.',
  });
}

/** As many as the evidence has, so that a failure in a later sample is seen. */
function recordedSamples(evals: Evals, { from, caseIds }: ImproveOptions, agents: string[]): number {
  const rows = evals.results({ versions: [from], agents, caseIds }).scorecards.flatMap((card) => card.rows);
  return rows.flatMap(({ cases }) => cases).reduce((most, { stats }) => Math.max(most, stats.samples), 1);
}

function weakSamples({ run, samples }: EvalRunDetail, version: string): EvalSample[] {
  const own = samples.filter(({ slot }) => slot.version === version);
  const weak = own.filter(({ status, score = 1 }) => status === 'failed' || score < 1);
  if (weak.length > 0) return weak;
  const unclear = own.find(({ status }) => status === 'inconclusive');
  if (unclear)
    throw new DiagnosticError(
      'AB9061',
      `No sample failed, and some are inconclusive. ${unclear.reason ?? ''}`,
      {
        recovery: `Mend that first. See \`agent-bundle eval show ${run.id}\`.`,
      },
    );
  if (own.some(({ status }) => status === 'passed'))
    throw new DiagnosticError('AB9061', `${version} passed every graded sample.`);
  throw new DiagnosticError('AB9061', 'Nothing grades the selected cases.', {
    recovery: 'Give them assertions, or choose a grader with `agent-bundle eval grader set`.',
  });
}

/** Why a proof does not win. An unknown sample may hide a failure, so it never counts for the candidate. */
function objection({ samples }: EvalRunDetail, comparison: EvalComparison): string | undefined {
  const { base, candidate, difference, cases } = comparison;
  const unclear = samples.find(
    ({ slot, status }) => slot.version === candidate.version && status === 'inconclusive',
  );
  if (unclear) return `Its proof is inconclusive on ${unclear.slot.caseId}. ${unclear.reason ?? ''}`.trim();
  const { value = 0 } = difference;
  if (value <= roundingError)
    return `It scores ${value < -roundingError ? 'lower than' : 'the same as'} ${base.version}.`;
  const worse = cases.find((each) => each.difference.verdict === 'worse');
  return worse && `It is worse than ${base.version} on ${worse.caseId}.`;
}

/** Tries candidates until one beats the current version, and then switches the source to it. */
export async function improve(evals: Evals, options: ImproveOptions): Promise<Improvement> {
  const { caseIds, concurrency, maxCostUsd, signal } = options;
  const { agents, editor } = chooseAgents(evals, options);
  const startingPoint = evals.skills.get(options.from).digest;
  const samples = options.samples ?? recordedSamples(evals, options, agents);
  const standard = evals.evalVersion('current').digest;
  const base = evals.skills.save();
  const attempts: Attempt[] = [];
  let costUsd: number | undefined;

  const spend = (cost: number | undefined): void => {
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
      (evals.evalVersion('current').digest !== standard && 'The Eval changed while it worked.') ||
      (evals.skills.get('current').digest !== base.digest && 'The source changed while it worked.');
    if (reason) throw new DiagnosticError('AB9063', reason);
  }

  async function measure(versions: string[], rerun?: boolean): Promise<EvalRunDetail> {
    const selection = { versions, agents, caseIds, samples, concurrency, rerun };
    const started = await evals.start({ ...selection, kind: 'run-and-grade', maxCostUsd: allowance() });
    const run = await options.attend(started);
    spend(run.progress.costUsd);
    if (run.status === 'completed') return evals.run(run.id);
    throw new DiagnosticError('AB9063', run.diagnostic?.message ?? `The run ${run.id} was ${run.status}.`);
  }

  async function search(): Promise<string | undefined> {
    const first = await measure([startingPoint === base.digest ? base.id : options.from], options.rerun);
    const from = evals.skills.get(startingPoint);
    const weak = weakSamples(first, from.id);
    for (let number = 1; number <= options.budget; number++) {
      const task = { agent: editor, signal, maxCostUsd: allowance() };
      options.onEdit?.(number, editor);
      const edit = await makeCandidate(evals, from, gatherEvidence(evals, weak, attempts), number, task);
      const { summary, outcome } = edit;
      spend(edit.costUsd);
      if (typeof outcome === 'string') {
        attempts.push({ summary, changes: [], reason: outcome });
        continue;
      }
      const made = { candidate: outcome.id, summary, changes: evals.skills.changes(base, outcome) };
      const place = attempts.push({ ...made, reason: 'It was not proved.' }) - 1;
      const proof = await measure([base.id, outcome.id]);
      const comparison = evals.compare({ base: proof.run.id, candidate: proof.run.id });
      const reason = objection(proof, comparison);
      attempts[place] = { ...made, comparison, reason };
      if (!reason) return outcome.id;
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
    // Once there are attempts, the caller needs to hear of them too.
    if (!(error instanceof DiagnosticError) || attempts.length === 0) throw error;
    diagnostics.push(error.diagnostic);
  }
  const switched = diagnostics.length === 0 && !options.dryRun;
  return { base: base.id, attempts, winner, switched, costUsd, diagnostics };
}
