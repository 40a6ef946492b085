// What a hook's own code would miss in another host, by the hosts' envelopes and verdicts.
import escapeRegExp from 'escape-string-regexp';
import type { EventDecision, EventFamily, JsonObject, Verdict } from '../../../generated/types.ts';
import { entryOf, fields, isObject, tryParseJson } from '../../base/json.ts';
import type { Power } from '../../hosts/contract/families.ts';
import { builtInEnvelopes, judgeHook } from '../../hosts/hooks.ts';
import { hostEvent } from '../../hosts/wire/index.ts';
import { wouldFire } from '../../plugin/hooks/fire.ts';
import type { Hook } from '../../plugin/hooks/hooks.ts';
import { type HookCode, isUnread, mentions, names, showsRefusal, waysToExitTwo } from './hook-code.ts';
import { isForTools, mcpStartOf, portMatcher, selectorOf, selectsAll, toolsSelected } from './matchers.ts';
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
const toStderr = />&2|stderr|console\.(?:error|warn)|\bwarn\b/i;
const listed = (words: Iterable<string>): string =>
  [...new Set(words)].map((word) => `\`${word}\``).join(', ');

/** Before these, a refusal keeps something from happening. */
const guarded: readonly EventFamily[] = ['tool/before', 'permission/request', 'prompt/submit'];

/** Words cannot show that code never refuses, so they count only for a prompt's hooks, most of which add context. */
export function isGuard({ host, event, nativeEvent, background }: Hook, code: HookCode): boolean {
  const blocks = judgeHook(host, { nativeEvent, exitCode: 2, stdout: '', stderr: 'No.' }).effect === 'block';
  if (background || !(event ? guarded.includes(event) : blocks)) return false;
  return (event !== undefined && event !== 'prompt/submit') || showsRefusal(code) || isUnread(code);
}

/** The keys that `other` lacks, or has with another type. */
const missingKeys = (own: JsonObject, other: JsonObject): string[] =>
  Object.keys(own).filter(
    (key) => own[key] !== null && other[key] !== null && typeof own[key] !== typeof other[key],
  );

function inputLosses({ from, to }: Porting, hook: Hook, code: HookCode, nativeEvent: string): HookLoss[] {
  const theirs = builtInEnvelopes(to.id, nativeEvent).map(({ envelope }) => envelope);
  const guards = isGuard(hook, code);
  const missing = new Set<string>();
  const reshaped = new Set<string>();
  const unknown = new Set<string>();
  for (const { envelope } of builtInEnvelopes(from.id, hook.nativeEvent)) {
    if (!wouldFire({ ...hook, condition: undefined }, envelope).fires) continue;
    const selector = selectorOf(from, String(envelope.tool_name));
    const others = theirs.filter(({ tool_name }) => selectorOf(to, String(tool_name)) === selector);
    const [other] = others;
    if (!other) continue;
    const inInput = missingKeys(fields(envelope.tool_input), fields(other.tool_input));
    for (const key of [...missingKeys(envelope, Object.assign({}, ...others)), ...inInput]) missing.add(key);
    if (inInput.length > 0) reshaped.add(String(envelope.tool_name));
    const sharesNothing =
      inInput.length > 0 && inInput.length === Object.keys(fields(envelope.tool_input)).length;
    if (sharesNothing && !mentions(code, String(other.tool_name))) unknown.add(String(other.tool_name));
  }
  if (isUnread(code)) {
    const text = `Its code is not in the plugin, and ${to.label} sends other input for ${listed(reshaped)}.`;
    return reshaped.size > 0 ? [{ text }] : [];
  }
  const read = [...missing].filter((key) => names(code, key));
  if (read.length > 0)
    return [{ text: `It reads ${listed(read)}, which ${to.label} leaves out or sends in another form.` }];
  // A guard that picks these tools looks at their input, in words that may be in a package or a file of rules.
  return guards && unknown.size > 0 && !selectsAll(hook.matcher)
    ? [{ text: `It does not know ${listed(unknown)}, which ${to.label} sends with other input.` }]
    : [];
}

/** The names of MCP tools in the code that the other host spells otherwise. */
function respeltTools(porting: Porting, hook: Hook, code: HookCode, nativeEvent: string): string[] {
  const { from, to } = porting;
  const start = mcpStartOf(from);
  const written = start ? code.text.match(new RegExp(`${escapeRegExp(start)}[\\w-]*`, 'g')) : [];
  return [...new Set(written)].filter((name) => {
    const { matcher, isEmpty } = portMatcher(porting, { ...hook, matcher: `${name}.*` }, nativeEvent);
    const tool_name = `${name}__tool`;
    return isEmpty || !wouldFire({ host: to.id, nativeEvent, matcher }, { tool_name }).fires;
  });
}

function nameLosses(porting: Porting, hook: Hook, code: HookCode, nativeEvent: string): HookLoss[] {
  const { from, to } = porting;
  const aliases = Object.values(to.hooks.aliases).flat();
  const isSent = (tool: string): boolean => to.tolerance.tools.includes(tool) && !aliases.includes(tool);
  const tools = isForTools(from, hook.nativeEvent)
    ? toolsSelected(from, hook).filter((tool) => !isSent(tool))
    : [];
  const sought = [
    ...[
      ...tools,
      ...(hook.nativeEvent !== nativeEvent && mentions(code, 'hook_event_name') ? [hook.nativeEvent] : []),
    ].filter((name) => names(code, name)),
    ...(isForTools(from, hook.nativeEvent) ? respeltTools(porting, hook, code, nativeEvent) : []),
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
  // A host may pass over the whole of an answer that has one of these.
  const extras = Object.entries({ suppressOutput: true, stopReason: sample }).filter(([key]) =>
    new RegExp(`\\b${key}\\b(?!\\W{1,5}false)`, 'i').test(code.text),
  );
  const inJson = outputs.flatMap(([what, output]) => {
    const written = isUnread(code) ? output : asWritten(output, code, nativeEvent);
    const stdout = JSON.stringify(written);
    const isBare = what === 'deny' && !stdout.includes(sample);
    const answer = {
      what: `\`${what}\`${isBare ? ' without a reason' : ''}`,
      exitCode: 0,
      stdout,
      stderr: '',
    };
    return [
      answer,
      ...extras.map(([key, value]) => ({
        ...answer,
        what: `${answer.what} beside \`${key}\``,
        stdout: JSON.stringify({ ...written, [key]: value }),
      })),
    ];
  });
  // A shell script has its answer whole, with any field of its own.
  const whole = [...code.text.matchAll(/'(\{[^']*\})'|^(\{$[\s\S]*?^\})/gm)].flatMap(([, quoted, block]) => {
    const stdout = quoted ?? block ?? '';
    const output = tryParseJson(stdout);
    const what = `an object of ${listed(Object.keys(fields(output)))}`;
    return isObject(output) ? { what, exitCode: 0, stdout, stderr: '' } : [];
  });
  const byExit = waysToExitTwo(code).map((way): Answer => {
    // Where it prints nothing on its way, a function elsewhere may.
    const stderr = toStderr.test(/\b(?:echo|print\w*|console\.log)\b/.test(way) ? way : code.text)
      ? sample
      : '';
    return { what: `exit code 2${stderr ? '' : ' with nothing on stderr'}`, exitCode: 2, stdout: '', stderr };
  });
  const plain = { what: 'plain text as context', exitCode: 0, stdout: sample, stderr: '' };
  const hasContext = inJson.some(({ what, stdout }) => what.includes('Context') && stdout.includes(sample));
  // Of a program that cannot be read, only a refusal is assumed.
  if (isUnread(code)) return [...inJson.filter(({ what }) => what === '`deny`'), plain];
  return [...inJson, ...whole, ...byExit, ...(hasContext ? [] : [plain])];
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
