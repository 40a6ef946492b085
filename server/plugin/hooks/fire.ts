import type { JsonObject } from '../../../generated/types.ts';
import { entryOf } from '../../base/json.ts';
import { hookRulesOf, knownEvents } from '../../hosts/hooks.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import { meetsCondition } from './condition.ts';
import type { Hook } from './hooks.ts';
import { searchWithin } from './pattern.ts';

type Firing = { readonly fires: true } | { readonly fires: false; readonly whyNot: string };

type Selection = Pick<Hook, 'host' | 'nativeEvent' | 'matcher' | 'condition'>;

function compile(matcher: string, inlineFlags: boolean): RegExp | undefined {
  try {
    return inlineFlags && matcher.startsWith('(?i)')
      ? new RegExp(matcher.slice(4), 'i')
      : new RegExp(matcher);
  } catch {
    return undefined;
  }
}

function matcherMiss({ host, nativeEvent, matcher }: Selection, envelope: JsonObject): string | undefined {
  const { matchedFields, nameList, inlineFlags, aliases } = hookRulesOf(host);
  const field = entryOf(matchedFields, nativeEvent);
  if (!field || !matcher || matcher === '*') return undefined;
  const value = envelope[field];
  const subject = `The matcher ${JSON.stringify(matcher)}`;
  if (typeof value !== 'string') return `${subject} is held against ${field}, which the envelope lacks.`;
  const names = [value, ...(entryOf(aliases, value) ?? [])];
  const sent = `${field} ${JSON.stringify(value)}`;
  if (nameList?.test(matcher)) {
    const isListed = matcher.split(/[|,]/).some((name) => names.includes(name.trim()));
    return isListed ? undefined : `${subject} lists whole names, and ${sent} is not one of them.`;
  }
  const pattern = compile(matcher, inlineFlags);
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
