import { hookRules } from '../../generated/hosts/hooks.ts';
import type { Host, JsonObject, Verdict } from '../../generated/types.ts';
import { entryOf, isObject, tryParseJson } from '../base/json.ts';
import type { EventRules, HookRules, Rule, VerdictTable } from './contract/hooks.ts';
import { answersIn, judgeOutput } from './verdict-output.ts';

export interface HookRun {
  readonly nativeEvent: string;
  /** `null` when a signal ended the hook. */
  readonly exitCode: number | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly timedOut?: boolean;
}

/** The same as `getHost(host).hooks`, without loading the rest: a live hook waits for this on every event. */
export const hookRulesOf = (host: Host): HookRules => hookRules[host];
export const allHookRules: readonly HookRules[] = Object.values(hookRules);

function failure(reason: string): Verdict {
  return { effect: 'ignored-error', reason };
}

function judgeExit({ exitTwo }: EventRules, { exitCode, stderr }: HookRun): Verdict {
  const reason = stderr.trim();
  if (exitCode === 2 && reason) {
    if (exitTwo === 'replaces-result') return { effect: 'block', reason, replacedResult: reason };
    if (exitTwo) return { effect: 'block', reason };
  }
  if (exitCode === 2 && exitTwo === 'blocks') return { effect: 'block' };
  return failure(
    reason || (exitCode === null ? 'A signal ended the hook.' : `The hook exited with code ${exitCode}.`),
  );
}

function judgeText(table: VerdictTable, event: EventRules, stdout: string): Verdict {
  if (!stdout) return { effect: 'continue' };
  if (event.refusesPlainText || table.looksLikeJson.test(stdout))
    return failure('The output is not valid JSON.');
  return event.plainTextIsContext
    ? { effect: 'continue', context: stdout }
    : { effect: 'continue', ignored: ['stdout'] };
}

/** What `host` would do with the exit code and output of any hook, generated or written by hand. */
export function judgeHook(host: Host, run: HookRun): Verdict {
  if (run.timedOut) return failure('The hook timed out.');
  const table = hookRulesOf(host).verdicts;
  const event = entryOf(table.events, run.nativeEvent) ?? table.otherEvents;
  // `trim` takes a byte order mark away, and `JSON.parse` does not.
  const keepsMark = !table.skipsByteOrderMark && run.stdout.startsWith('\uFEFF');
  const stdout = keepsMark ? run.stdout.trimEnd() : run.stdout.trim();
  const output = tryParseJson(stdout);
  if (run.exitCode === 0)
    return isObject(output)
      ? judgeOutput(table, event, run.nativeEvent, output)
      : judgeText(table, event, stdout);

  const byExit = judgeExit(event, run);
  if (!isObject(output)) return byExit;
  if (!table.readsOutputOfFailedHook) {
    const ignored = answersIn(output);
    return ignored.length > 0 ? { ...byExit, ignored } : byExit;
  }
  if (byExit.effect !== 'block') return judgeOutput(table, event, run.nativeEvent, output);
  // Exit code 2 is one more answer, which outranks all but ending the turn and a block with its own reason.
  const stronger = event.rules.filter(({ effect }) => effect === 'end-turn' || effect === 'block');
  const weaker = event.rules.filter((rule) => !stronger.includes(rule));
  const rules: readonly Rule[] = [...stronger, { effect: 'block' }, ...weaker];
  const verdict = judgeOutput(table, { ...event, rules }, run.nativeEvent, output);
  return verdict.effect === 'ignored-error'
    ? { ...byExit, ignored: verdict.ignored }
    : { ...byExit, ...verdict };
}

/** Examples of what `host` sends to a hook, the default first. There are none for an event that it lacks. */
export function builtInEnvelopes(host: Host, nativeEvent: string): { name: string; envelope: JsonObject }[] {
  const { common, events } = hookRulesOf(host).envelopes;
  return Object.entries(events[nativeEvent] ?? {}).map(([name, fields]) => ({
    name,
    envelope: structuredClone({ ...common, hook_event_name: nativeEvent, ...fields }),
  }));
}

/** Every event for which `host` loads hooks. */
export function knownEvents(host: Host): string[] {
  return Object.keys(hookRulesOf(host).envelopes.events);
}
