import { quote } from 'shlex';
import { ownCommand } from '../../client/own-command.ts';
import type { Evals } from '../../server/agents/evals/types.ts';
import { DiagnosticError } from '../../server/base/diagnostics/diagnostic.ts';
import type { CommonOptions } from '../options.ts';
import { printAside, style } from '../print/output.ts';

/** The engine's state is on disk, so the commands are the same with a dev server and without. */
export async function openProject({ root, plugin }: CommonOptions): Promise<Evals> {
  const { openEvals } = await import('../../server/agents/evals/engine.ts');
  return openEvals({ root, plugin });
}

/** Takes `latest` for the newest run. */
export function runId(evals: Evals, ref: string): string {
  if (ref !== 'latest') return ref;
  const [newest] = evals.runs().runs;
  if (newest) return newest.id;
  throw new DiagnosticError('AB8074', 'There are no runs yet.', { recovery: 'Run `agent-bundle eval run`.' });
}

/** A command line that works from where this one was typed. */
export function commandLine({ root, plugin }: CommonOptions, words: string): string {
  const place = [root !== '.' && `--root ${quote(root)}`, plugin && `--plugin ${quote(plugin)}`];
  return [ownCommand(), words, ...place.filter(Boolean)].join(' ');
}

/** A command to run next, and what it is for. */
export type Step = readonly [words: string, purpose: string];

export function printNext(options: CommonOptions, ...steps: Step[]): void {
  if (options.json || steps.length === 0) return;
  const lines = steps.map(
    ([words, purpose]) => `  ${commandLine(options, words)}  ${style.dim(`# ${purpose}`)}`,
  );
  printAside('', 'Next:', ...lines);
}
