import type { JsonObject } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import { searchWithin } from './pattern.ts';

/** A permission rule such as `Bash(git push *)`. */
interface Condition {
  readonly tool: string;
  readonly pattern?: string;
}

export function parseCondition(rule: string): Condition {
  const [, tool = rule, pattern] = /^([^(]+)\((.*)\)$/s.exec(rule.trim()) ?? [];
  return { tool, pattern: pattern?.replace(/:\*$/, ' *') };
}

function wildcards(pattern: string): string {
  return pattern
    .replace(/[\\^$.+?()[\]{}|]/g, '\\$&')
    .replaceAll('**/', '*')
    .replace(/\*+/g, '.*');
}

/** Any one command of a list or a pipeline may meet the rule, and `git *` is met by a bare `git`. */
function meetsCommand(pattern: string, command: string): boolean {
  const rule = new RegExp(`^${wildcards(pattern).replace(/ \.\*$/, '(?: .*)?')}$`, 's');
  const parts = command.split(/[;&|\n()`]+/).map((part) => part.trim().replace(/^(?:\w+=\S* +)+/, ''));
  return [command, ...parts].some((part) => searchWithin(rule, part) ?? true);
}

/** Whether `meetsCondition` can hold the rule's pattern against this call. */
export function canTryCondition(rule: string, { tool_input: input }: JsonObject): boolean {
  const hasSubject =
    isObject(input) && [input.command, input.file_path].some((each) => typeof each === 'string');
  return hasSubject || !parseCondition(rule).pattern;
}

/** Whether a tool call meets a handler's `if`. A pattern for anything but a command or a file counts as met. */
export function meetsCondition(rule: string, { tool_name, tool_input }: JsonObject): boolean {
  const { tool, pattern } = parseCondition(rule);
  if (typeof tool_name !== 'string') return false;
  if (!searchWithin(new RegExp(`^${wildcards(tool)}(?:__.+)?$`), tool_name)) return false;
  if (!pattern || !isObject(tool_input)) return true;
  const { command, file_path } = tool_input;
  if (typeof command === 'string') return meetsCommand(pattern, command);
  if (typeof file_path !== 'string') return true;
  return searchWithin(new RegExp(`(?:^|/)${wildcards(pattern.replace(/^\.?\/+/, ''))}$`), file_path) ?? true;
}
