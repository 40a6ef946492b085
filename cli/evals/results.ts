import { resolve } from 'node:path';
import type { EvalVersionSummary } from '../../client/index.ts';
import { DiagnosticError } from '../../server/base/diagnostics/diagnostic.ts';
import { failIf } from '../exit.ts';
import type { CommonOptions } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { evalJunit } from '../print/eval-junit.ts';
import { formatRuns, localTime } from '../print/eval-run.ts';
import { inert, print, printAside, printJson, style } from '../print/output.ts';
import { formatComparison, formatScorecard } from '../print/scorecard.ts';
import { table } from '../print/table.ts';
import { type ReportOptions, type SelectorOptions, selection } from './options.ts';
import { openProject, printNext, runId, type Step } from './project.ts';
import { formatOutcome, hasFailed, printRunSteps } from './report.ts';

const listedRuns = 20;

export function formatVersions(versions: readonly EvalVersionSummary[]): string {
  const rows = versions.map(({ id, current, createdAt, fileCount, parent = '', note = '' }) => [
    current ? style.bold(`${id} (current)`) : id,
    localTime(createdAt),
    String(fileCount),
    parent,
    inert(note),
  ]);
  const draft = versions.some(({ current }) => current) ? [] : [[style.bold('draft (current)'), 'not yet']];
  return table(['Version', 'Saved', 'Files', 'From', 'Note'], [...rows, ...draft]);
}

export async function results(options: SelectorOptions & { eval: string }): Promise<void> {
  const evals = await openProject(options);
  const { scorecards, diagnostics } = evals.results({ ...selection(options), eval: options.eval });
  if (options.json) return printJson({ scorecards, diagnostics });
  const cards = scorecards.map(
    (card) =>
      `${style.bold(`Eval ${card.eval}`)}\n\n${card.rows.length > 0 ? formatScorecard(card) : 'No samples yet.'}`,
  );
  print(cards.join('\n\n') || 'No Eval has been run yet.');
  printDiagnostics([...diagnostics, ...evals.cases().diagnostics]);
  const { rows = [], current } = scorecards.at(-1) ?? {};
  const own = rows.filter(({ version, earlierSettings }) => version === current && !earlierSettings);
  const weak = own.find(({ total: { score = 1 } }) => score < 1);
  const steps: Step[] = [];
  if (own.length === 0 || own.some(({ total }) => total.ungraded > 0))
    steps.push(['eval run --grade', 'measure the source as it is now']);
  else if (weak) steps.push([`skill improve --agents ${weak.agent}`, 'have an agent try a fix']);
  else if (!rows.some(({ version }) => version === 'none'))
    steps.push(['eval run --grade --versions none,current -n 5', 'see what the plugin adds']);
  const newest = rows
    .flatMap(({ cases }) => cases.flatMap((each) => each.runId ?? []))
    .sort()
    .at(-1);
  if (newest) steps.push([`eval show ${newest}`, 'list the newest samples']);
  else if (options.eval === 'current' && evals.versions().evals.some((each) => !each.current))
    steps.push(['eval results --eval all', 'see the scores from before the Eval changed']);
  printNext(options, ...steps);
}

export async function list(options: CommonOptions): Promise<void> {
  const evals = await openProject(options);
  const versions = evals.versions().evals;
  const { runs, diagnostics } = evals.runs();
  if (options.json) return printJson({ evals: versions, runs, diagnostics });
  print(
    formatVersions(versions),
    '',
    runs.length > 0 ? formatRuns(runs.slice(0, listedRuns)) : 'No runs yet.',
  );
  if (runs.length > listedRuns) print(`${runs.length - listedRuns} older runs are listed with --json.`);
  printDiagnostics(diagnostics);
  printNext(options, runs[0] ? [`eval show ${runs[0].id}`, 'list its samples'] : ['eval run', 'make one']);
}

export async function compare(
  base: string,
  candidate: string | undefined,
  options: CommonOptions & { baseVersion?: string; candidateVersion?: string },
): Promise<void> {
  const evals = await openProject(options);
  const comparison = evals.compare({
    base: runId(evals, base),
    candidate: runId(evals, candidate ?? base),
    baseVersion: options.baseVersion,
    candidateVersion: options.candidateVersion,
  });
  const sides = [comparison.base, comparison.candidate];
  if (new Set(sides.map((side) => `${side.runId} ${side.version}`)).size === 1)
    throw new DiagnosticError(
      'AB8076',
      `Both sides are ${comparison.base.version} in ${comparison.base.runId}.`,
      {
        recovery:
          'Name a second run, or make one with two versions: `agent-bundle eval run --grade --versions none,current`.',
      },
    );
  const { verdict } = comparison.difference;
  if (options.json) printJson(comparison);
  else print(formatComparison(comparison));
  const versions = [...new Set(sides.map(({ version }) => version))];
  const agents = [...new Set(comparison.cases.flatMap((each) => [each.baseAgent, each.candidateAgent]))];
  const samples = Math.min(100, Math.max(5, 2 * evals.run(comparison.candidate.runId).run.samples));
  if (verdict === 'too-few-samples')
    printNext(options, [
      `eval run --grade --versions ${versions} --agents ${agents} -n ${samples}`,
      'take more samples',
    ]);
  if (verdict === 'not-comparable')
    printNext(options, [`eval run --grade --versions ${versions} -n 5`, 'measure both sides alike']);
  failIf(verdict === 'worse' || verdict === 'not-comparable');
}

export async function merge(folders: string[], options: ReportOptions): Promise<void> {
  const evals = await openProject(options);
  const details = (await evals.merge(folders.map((folder) => resolve(folder)))).map(({ id }) =>
    evals.run(id),
  );
  const current = evals.skills.get('current').id;
  if (!details.some(({ run }) => run.versions.includes(current)))
    printAside('None of these runs measured the source as it is now.');
  if (options.json) printJson({ runs: details });
  else if (options.reporter === 'junit') print(evalJunit(details));
  else {
    for (const detail of details) {
      print(formatOutcome(detail));
      printRunSteps(evals, detail, options);
    }
  }
  failIf(details.some(hasFailed));
}
