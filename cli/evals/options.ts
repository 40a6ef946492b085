import { type Command, InvalidArgumentError } from 'commander';
import type { EvalGraderName, EvalShard } from '../../client/index.ts';
import type { EvalLaunchRequest } from '../../client/types.ts';
import { agentHostIds } from '../../generated/host-ids.ts';
import { type CommonOptions, reporterOption } from '../options.ts';

export const adapters: readonly string[] = [...agentHostIds, 'command', 'local'];
export const graders: readonly EvalGraderName[] = ['none', 'tests', 'command', 'rubric'];

export interface SelectorOptions extends CommonOptions {
  readonly versions?: string[];
  readonly agents?: string[];
  readonly cases?: string[];
}

export interface ReportOptions extends CommonOptions {
  readonly reporter?: 'text' | 'junit';
}

export interface LaunchOptions extends SelectorOptions {
  readonly samples?: number;
  readonly rerun?: boolean;
  readonly concurrency?: number;
  readonly maxCost?: number;
}

/** The flags that `withLaunch` adds, as a request has them. */
export function launchRequest(options: LaunchOptions): Omit<EvalLaunchRequest, 'kind' | 'versions'> {
  const { agents, cases, samples, rerun, concurrency, maxCost } = options;
  return { agents, caseIds: cases, samples, rerun, concurrency, maxCostUsd: maxCost };
}

export function names(value: string, earlier: string[] = []): string[] {
  const given = value.split(',').flatMap((name) => name.trim() || []);
  if (given.length === 0) throw new InvalidArgumentError('Give one name or more, with commas between.');
  return [...earlier, ...given];
}

export function countUpTo(most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

function dollars(value: string): number {
  const amount = Number(/^\$?(\d*\.?\d+)$/.exec(value)?.[1]);
  if (amount > 0) return amount;
  throw new InvalidArgumentError('Give US dollars above 0, such as 2.50.');
}

export function shard(value: string): EvalShard {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(value)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give i/n with i from 1 to n, such as 1/4.');
}

export function withSelectors(
  command: Command,
  versions = '`current`, `none`, ids such as `v2`, or `all`',
): Command {
  return command
    .option('--versions <names>', versions, names)
    .option('--agents <names>', 'agents from .workbench/agents.yaml, or `all`', names)
    .option('--cases <ids>', 'cases from .workbench/cases/, or `all`', names);
}

export function withLaunch(command: Command, versions?: string): Command {
  return withSelectors(command, versions)
    .option('-n, --samples <count>', 'samples for each case', countUpTo(100))
    .option('--rerun', 'make new evidence even where there is some to reuse')
    .option('--concurrency <count>', 'samples at once (default: 4)', countUpTo(64))
    .option('--max-cost <usd>', 'start no sample once this much is spent', dollars);
}

export function withReporter(command: Command): Command {
  return command.addOption(reporterOption('results', 'junit'));
}

const listKeys = ['criteria', 'allowTools'];
const numberKeys = ['passScore', 'timeoutSeconds'];

/** Collects `key=value`. The value is text, whatever it looks like, unless the key takes a number or a list. */
export function setting(pair: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [, key, text = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!key) throw new InvalidArgumentError('Give key=value.');
  if (listKeys.includes(key)) return { ...earlier, [key]: [earlier[key] ?? [], text].flat() };
  const isNumber = numberKeys.includes(key) && /^\d*\.?\d+$/.test(text);
  return { ...earlier, [key]: isNumber ? Number(text) : text };
}
