// What a hook's own code would miss in another host, by the hosts' envelopes and verdicts.
import type { EventDecision, JsonObject, Verdict } from '../../../generated/types.ts';
import { entryOf, fields, isObject } from '../../base/json.ts';
import type { Power } from '../../hosts/contract/families.ts';
import { builtInEnvelopes, judgeHook } from '../../hosts/hooks.ts';
import { hostEvent } from '../../hosts/wire/index.ts';
import { wouldFire } from '../../plugin/hooks/fire.ts';
import type { Hook } from '../../plugin/hooks/hooks.ts';
import { exitsWithTwo, type HookCode, isUnread, mentions, names } from './hook-code.ts';
import { isForTools, selectorOf, toolsSelected } from './matchers.ts';
import type { Porting } from './porting.ts';

export interface HookLoss {
  /** A sentence. */
  readonly text: string;
  /** Whether a guard refuses as much as before in spite of it. */
  readonly isHarmless?: boolean;
}

interface Answer {
  readonly what: string;
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

const sample = 'A sample.';
const listed = (words: Iterable<string>): string =>
  [...new Set(words)].map((word) => `\`${word}\``).join(', ');

/** The keys that `other` lacks, or has with another type. */
const missingKeys = (own: JsonObject, other: JsonObject): string[] =>
  Object.keys(own).filter(
    (key) => own[key] !== null && other[key] !== null && typeof own[key] !== typeof other[key],
  );

function inputLosses({ from, to }: Porting, hook: Hook, code: HookCode, nativeEvent: string): HookLoss[] {
  const theirs = builtInEnvelopes(to.id, nativeEvent).map(({ envelope }) => envelope);
  const missing = new Set<string>();
  const reshaped = new Set<string>();
  for (const { envelope } of builtInEnvelopes(from.id, hook.nativeEvent)) {
    if (!wouldFire({ ...hook, condition: undefined }, envelope).fires) continue;
    const selector = selectorOf(from, String(envelope.tool_name));
    const others = theirs.filter(({ tool_name }) => selectorOf(to, String(tool_name)) === selector);
    const [other] = others;
    if (!other) continue;
    const inInput = missingKeys(fields(envelope.tool_input), fields(other.tool_input));
    for (const key of [...missingKeys(envelope, Object.assign({}, ...others)), ...inInput]) missing.add(key);
    if (inInput.length > 0) reshaped.add(String(envelope.tool_name));
  }
  if (isUnread(code)) {
    const text = `Its code is not in the plugin, and ${to.label} sends other input for ${listed(reshaped)}.`;
    return reshaped.size > 0 ? [{ text }] : [];
  }
  const read = [...missing].filter((key) => names(code, key));
  return read.length > 0
    ? [{ text: `It reads ${listed(read)}, which ${to.label} leaves out or sends in another form.` }]
    : [];
}

function nameLosses({ from, to }: Porting, hook: Hook, code: HookCode, nativeEvent: string): HookLoss[] {
  const aliases = Object.values(to.hooks.aliases).flat();
  const isSent = (tool: string): boolean => to.tolerance.tools.includes(tool) && !aliases.includes(tool);
  const tools = isForTools(from, hook.nativeEvent)
    ? toolsSelected(from, hook).filter((tool) => !isSent(tool))
    : [];
  const [ownMcp = '', theirMcp] = [from, to].map(({ wire }) => wire.selectors.mcp?.[0]?.replace('*', ''));
  const ownServers = from.tolerance.toolPrefix?.('\0', '').replace(/__+$/, '');
  const mcp = ownMcp === theirMcp ? ownServers : ownMcp;
  const sought = [
    ...[
      ...tools,
      ...(hook.nativeEvent !== nativeEvent && mentions(code, 'hook_event_name') ? [hook.nativeEvent] : []),
    ].filter((name) => names(code, name)),
    ...(mcp && mcp !== theirMcp && tools.length > 0 && code.text.includes(mcp) ? [mcp] : []),
  ];
  return sought.length > 0
    ? [{ text: `It looks for ${listed(sought)}, which ${to.label} never sends.` }]
    : [];
}

function decisionOf(power: Power): EventDecision {
  if (power === 'additionalContext') return { outcome: 'continue', additionalContext: sample };
  if (power === 'updatedInput') return { outcome: 'continue', updatedInput: { command: sample } };
  return { outcome: power, reason: sample };
}

/** As much of an output as the code has the words for. */
function asWritten(output: JsonObject, code: HookCode, nativeEvent: string): JsonObject {
  const kept = Object.entries(output).flatMap(([key, value]) => {
    if (!mentions(code, key)) return [];
    if (isObject(value))
      return [[key, value.command === sample ? value : asWritten(value, code, nativeEvent)]];
    return value === sample || value === nativeEvent || mentions(code, String(value)) ? [[key, value]] : [];
  });
  return Object.fromEntries(kept);
}

/** The answers that the code may give. */
function answersOf(hook: Hook, code: HookCode): Answer[] {
  const { host, event = '', nativeEvent } = hook;
  const { powers = [], encode } = hostEvent(host, event) ?? {};
  const outputs: [string, JsonObject][] = [
    ...powers.map((power): [string, JsonObject] => [
      power,
      encode?.(decisionOf(power), nativeEvent).json ?? {},
    ]),
    ['decision: block', { decision: 'block', reason: sample }],
    ...(/\bcontinue\W{1,5}false/i.test(code.text)
      ? [['continue: false', { continue: false }] satisfies [string, JsonObject]]
      : []),
  ];
  const inJson = outputs.map(([what, output]) => {
    const stdout = JSON.stringify(isUnread(code) ? output : asWritten(output, code, nativeEvent));
    const isBare = what === 'deny' && !stdout.includes(sample);
    return { what: `\`${what}\`${isBare ? ' without a reason' : ''}`, exitCode: 0, stdout, stderr: '' };
  });
  const stderr = />&2|stderr|console\.(?:error|warn)|\bwarn\b/i.test(code.text) ? sample : '';
  const byExit = {
    what: `exit code 2${stderr ? '' : ' with nothing on stderr'}`,
    exitCode: 2,
    stdout: '',
    stderr,
  };
  const plain = { what: 'plain text as context', exitCode: 0, stdout: sample, stderr: '' };
  const hasContext = inJson.some(({ what, stdout }) => what.includes('Context') && stdout.includes(sample));
  // Of a program that cannot be read, only a refusal is assumed.
  if (isUnread(code)) return [...inJson.filter(({ what }) => what === '`deny`'), plain];
  return [...inJson, ...(exitsWithTwo(code) ? [byExit] : []), ...(hasContext ? [] : [plain])];
}

const refuses = ({ effect }: Verdict): boolean => ['block', 'ask', 'end-turn'].includes(effect);

function answerLosses({ from, to }: Porting, hook: Hook, code: HookCode, nativeEvent: string): HookLoss[] {
  return answersOf(hook, code).flatMap(({ what, ...run }) => {
    const own = judgeHook(from.id, { ...run, nativeEvent: hook.nativeEvent });
    const other = judgeHook(to.id, { ...run, nativeEvent });
    const isLost =
      (refuses(own) && !refuses(other)) ||
      (own.effect === 'allow' && other.effect !== 'allow') ||
      (own.context && !other.context) ||
      (own.updatedInput && !other.updatedInput);
    return isLost
      ? { text: `It may answer with ${what}, which ${to.label} does not heed.`, isHarmless: !refuses(own) }
      : [];
  });
}

function linkLosses({ to, source }: Porting, { paths }: HookCode): HookLoss[] {
  const links = to.tolerance.dropsLinks ? paths.flatMap((path) => source.files.get(path)?.link ?? []) : [];
  return links.length > 0
    ? [{ text: `It runs ${listed(links)}, a link that ${to.label} does not install.` }]
    : [];
}

/** `nativeEvent` is the other host's. This reads words and runs nothing, so it can miss a loss, or see one too many. */
export function codeLosses(porting: Porting, hook: Hook, code: HookCode, nativeEvent: string): HookLoss[] {
  const envFile = entryOf(porting.from.hooks.variables.envFile, hook.nativeEvent);
  return [
    ...[inputLosses, nameLosses, answerLosses].flatMap((check) => check(porting, hook, code, nativeEvent)),
    ...linkLosses(porting, code),
    ...(envFile && mentions(code, envFile) ? [{ text: `${porting.to.label} does not set ${envFile}.` }] : []),
  ];
}
