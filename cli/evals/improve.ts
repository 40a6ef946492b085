import type { SkillAttempt, SkillImprovement } from '../../client/types.ts';
import { dollars, unpricedNote } from '../../client/words.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { exitCodes, failIf, misuse, stopSignal } from '../exit.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { formatChanges } from '../print/eval-run.ts';
import { inert, print, printAside, printJson, style } from '../print/output.ts';
import { formatComparison } from '../print/scorecard.ts';
import { type LaunchOptions, launchRequest } from './options.ts';
import { showProgress } from './progress.ts';
import { addEditorStep, printNext, type Step } from './project.ts';

interface Options extends LaunchOptions {
  readonly budget: number;
  readonly editor?: string;
  readonly dryRun?: boolean;
}

function formatAttempt(attempt: SkillAttempt, index: number): string {
  const { candidate, summary, changes, comparison, reason } = attempt;
  return [
    `${style.bold(`Attempt ${index + 1}${candidate ? `, saved as ${candidate}` : ''}.`)} ${inert(summary)}`.trim(),
    ...formatChanges(changes),
    ...(comparison ? ['', formatComparison(comparison)] : []),
    ...(reason ? [`${style.yellow('Not taken.')} ${inert(reason)}`] : []),
    '',
  ].join('\n');
}

function nextSteps({ base, attempts, winner, switched }: SkillImprovement): Step[] {
  const { candidate, comparison } = attempts.findLast((attempt) => attempt.candidate) ?? {};
  if (!candidate) return stopSignal().aborted ? [] : [addEditorStep];
  const steps: Step[] = [[`skill diff ${base}..${candidate}`, 'read the change']];
  if (!winner) return steps;
  if (comparison?.difference.verdict !== 'better') {
    const agents = [...new Set(comparison?.cases.map((each) => each.baseAgent))];
    steps.push([`eval run --grade --versions ${base},${winner} --agents ${agents} -n 10`, 'rule out luck']);
  }
  return [...steps, switched ? [`skill switch ${base}`, 'undo it'] : [`skill switch ${winner}`, 'take it']];
}

function printResult(result: SkillImprovement, options: Options): void {
  const { base, attempts, winner, switched, costUsd, unpriced, diagnostics } = result;
  printAside('');
  print(...attempts.map(formatAttempt));
  if (costUsd !== undefined) print(`It cost ${dollars(costUsd)}.`);
  if (unpriced) print(style.yellow(unpricedNote(unpriced)));
  if (switched) print(`Switched the source from ${base} to ${winner}.`);
  else if (winner) print(`${winner} beats ${base}. It is saved, and not switched to.`);
  printDiagnostics(diagnostics);
  printNext(options, ...nextSteps(result));
}

export async function improve(options: Options): Promise<void> {
  const { versions: [from = 'current', ...more] = [], budget, editor, dryRun } = options;
  if (more.length > 0 || from === 'all')
    throw misuse('An improvement starts from one version. Give --versions one name.');
  const body = { ...launchRequest(options), from, budget, editor, dryRun };
  const signal = stopSignal();
  for await (const { run, edit, result } of await dispatcher(options)('improveSkill', { body }, signal)) {
    if (run) await showProgress(options, run);
    if (edit) printAside(`Attempt ${edit.attempt} of ${budget}: ${edit.editor} edits a copy`);
    if (!result) continue;
    failIf(result.diagnostics.length > 0);
    if (signal.aborted) process.exitCode = exitCodes.interrupted;
    if (options.json) printJson(result);
    else printResult(result, options);
  }
}
