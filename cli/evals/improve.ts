import { dollars, unpricedNote } from '../../client/words.ts';
import type { Attempt } from '../../server/agents/evals/improve/types.ts';
import { DiagnosticError } from '../../server/base/diagnostics/diagnostic.ts';
import { exitCodes, failIf, stopSignal } from '../exit.ts';
import { formatChanges } from '../print/changes.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { inert, print, printAside, printJson, style } from '../print/output.ts';
import { formatComparison } from '../print/scorecard.ts';
import type { LaunchOptions } from './options.ts';
import { attend } from './progress.ts';
import { openProject, printNext, type Step } from './project.ts';

interface Options extends LaunchOptions {
  readonly budget: number;
  readonly editor?: string;
  readonly dryRun?: boolean;
}

function formatAttempt({ candidate, summary, changes, comparison, reason }: Attempt, index: number): string {
  return [
    `${style.bold(`Attempt ${index + 1}${candidate ? `, saved as ${candidate}` : ''}.`)} ${inert(summary)}`.trim(),
    ...formatChanges(changes),
    ...(comparison ? ['', formatComparison(comparison)] : []),
    ...(reason ? [`${style.yellow('Not taken.')} ${inert(reason)}`] : []),
    '',
  ].join('\n');
}

export async function improve(options: Options): Promise<void> {
  const { versions: [from = 'current', ...more] = [], cases, maxCost } = options;
  if (more.length > 0 || from === 'all')
    throw new DiagnosticError('AB1000', 'An improvement starts from one version. Give --versions one name.');
  const evals = await openProject(options);
  const engine = await import('../../server/agents/evals/improve/improve.ts');
  const signal = stopSignal();
  const result = await engine.improve(evals, {
    ...options,
    from,
    signal,
    caseIds: cases,
    maxCostUsd: maxCost,
    attend: (started) => attend(evals, started, signal),
    onEdit: (attempt, editor) =>
      printAside(`Attempt ${attempt} of ${options.budget}: ${editor} edits a copy`),
  });
  const { base, attempts, winner, switched, costUsd, unpriced, diagnostics } = result;
  failIf(diagnostics.length > 0);
  if (signal.aborted) process.exitCode = exitCodes.interrupted;
  if (options.json) return printJson(result);
  printAside('');
  print(...attempts.map(formatAttempt));
  if (costUsd !== undefined) print(`It cost ${dollars(costUsd)}.`);
  if (unpriced) print(style.yellow(unpricedNote(unpriced)));
  if (winner)
    print(
      switched
        ? `Switched the source from ${base} to ${winner}.`
        : `${winner} beats ${base}. It is saved, and not switched to.`,
    );
  printDiagnostics(diagnostics);
  const { candidate, comparison } = attempts.findLast((attempt) => attempt.candidate) ?? {};
  if (!candidate)
    return printNext(options, ['eval agent add editor --adapter claude', 'or codex: an agent that can edit']);
  const steps: Step[] = [[`skill diff ${base}..${candidate}`, 'read the change']];
  if (winner && comparison?.difference.verdict !== 'better') {
    const agents = [...new Set(comparison?.cases.map((each) => each.baseAgent))];
    steps.push([`eval run --grade --versions ${base},${winner} --agents ${agents} -n 10`, 'rule out luck']);
  }
  if (winner)
    steps.push(switched ? [`skill switch ${base}`, 'undo it'] : [`skill switch ${winner}`, 'take it']);
  printNext(options, ...steps);
}
