import type { JsonObject } from '../../../generated/types.ts';
import { entryOf, isObject } from '../../base/json.ts';
import { hookRulesOf, knownEvents } from '../../hosts/hooks.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import type { Hook } from './hooks.ts';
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
function meetsCondition(rule: string, { tool_name, tool_input }: JsonObject): boolean {
  const { tool, pattern } = parseCondition(rule);
  if (typeof tool_name !== 'string') return false;
  if (!searchWithin(new RegExp(`^${wildcards(tool)}(?:__.+)?$`), tool_name)) return false;
  if (!pattern || !isObject(tool_input)) return true;
  const { command, file_path } = tool_input;
  if (typeof command === 'string') return meetsCommand(pattern, command);
  if (typeof file_path !== 'string') return true;
  return searchWithin(new RegExp(`(?:^|/)${wildcards(pattern.replace(/^\.?\/+/, ''))}$`), file_path) ?? true;
}

type Firing = { readonly fires: true } | { readonly fires: false; readonly whyNot: string };

type Selection = Pick<Hook, 'host' | 'nativeEvent' | 'matcher' | 'condition' | 'wrapper'>;

/** Undefined for a matcher that is no regular expression. */
export function patternOf(matcher: string, inlineFlags: boolean): RegExp | undefined {
  try {
    return inlineFlags && matcher.startsWith('(?i)')
      ? new RegExp(matcher.slice(4), 'i')
      : new RegExp(matcher);
  } catch {
    return undefined;
  }
}

function matcherMiss(
  { host, nativeEvent, matcher, wrapper }: Selection,
  envelope: JsonObject,
): string | undefined {
  const { matchedFields, nameList, inlineFlags, aliases } = hookRulesOf(host);
  const field = entryOf(matchedFields, nativeEvent);
  if (!field || !matcher || matcher === '*') return undefined;
  const value = envelope[field];
  const subject = `The matcher ${JSON.stringify(matcher)}`;
  // A host always names the tool, so an envelope without one is no miss. A wrapper judges it itself.
  if (typeof value !== 'string')
    return wrapper ? undefined : `${subject} is held against ${field}, which the envelope lacks.`;
  const names = [value, ...(entryOf(aliases, value) ?? [])];
  const sent = `${field} ${JSON.stringify(value)}`;
  if (nameList?.test(matcher)) {
    const isListed = matcher.split(/[|,]/).some((name) => names.includes(name.trim()));
    return isListed ? undefined : `${subject} lists whole names, and ${sent} is not one of them.`;
  }
  const pattern = patternOf(matcher, inlineFlags);
  if (!pattern) return `${subject} is not a valid regular expression.`;
  const found = names.map((name) => searchWithin(pattern, name));
  if (found.includes(true)) return undefined;
  return found.includes(undefined)
    ? `${subject} takes too long to try on ${sent}.`
    : `${subject} does not match ${sent}.`;
}

function whyNot(hook: Selection, envelope: JsonObject): string | undefined {
  const { host, nativeEvent, condition } = hook;
  if (!knownEvents(host).includes(nativeEvent))
    return `${labelOf(host)} has no event ${JSON.stringify(nativeEvent)}.`;
  const { hook_event_name: sent = nativeEvent } = envelope;
  if (sent !== nativeEvent)
    return `The envelope is of ${JSON.stringify(sent)}, and the hook of "${nativeEvent}".`;
  const miss = matcherMiss(hook, envelope);
  if (miss || !condition || meetsCondition(condition, envelope)) return miss;
  return `The event is not a tool call that meets the \`if\` rule ${JSON.stringify(condition)}.`;
}

/** Whether the hook's host would start it for this envelope, by the event, the matcher and `if`. */
export function wouldFire(hook: Selection, envelope: JsonObject): Firing {
  const reason = whyNot(hook, envelope);
  return reason === undefined ? { fires: true } : { fires: false, whyNot: reason };
}
