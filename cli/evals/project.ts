import { quote } from 'shlex';
import { ownCommand } from '../../client/own-command.ts';
import type { EvalRun } from '../../client/types.ts';
import { agentHostIds } from '../../generated/host-ids.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import type { CommonOptions } from '../options.ts';
import { printAside, style } from '../print/output.ts';

/** Takes an id, or `latest`. */
export async function findRun(options: CommonOptions, ref: string): Promise<EvalRun> {
  return (await dispatcher(options)('findEvalRun', { body: { ref } })).run;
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

const [firstHost, ...otherHosts] = agentHostIds;

export const addAgentStep: Step = [
  `eval agent add default --adapter ${firstHost}`,
  `or ${[...otherHosts, 'command'].join(', or ')}`,
];

export const addEditorStep: Step = [
  `eval agent add editor --adapter ${firstHost}`,
  `or ${otherHosts.join(', or ')}: an agent that can edit`,
];
