// The page and the terminal word results and round figures alike. A command loads this file as it starts, so it
// uses no `Intl`, whose first use is slow.
import type { EvalSample, EvalVerdict, Invocation, Leaf, Outcome, Verdict } from '../generated/types.ts';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

export interface Word {
  label: string;
  tone: Tone;
}

/** Whether a run came to its end. */
export const statuses: Record<Invocation['status'] | 'running', Word> = {
  running: { label: 'Running', tone: 'accent' },
  succeeded: { label: 'Completed', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
};

/** What a host does with a hook's answer. */
export const effects: Record<Verdict['effect'], Word> = {
  continue: { label: 'Continued', tone: 'success' },
  allow: { label: 'Allowed', tone: 'success' },
  ask: { label: 'Asked', tone: 'warning' },
  block: { label: 'Denied', tone: 'danger' },
  'end-turn': { label: 'Ended the turn', tone: 'danger' },
  defer: { label: 'Deferred', tone: 'warning' },
  'ignored-error': { label: 'Error ignored', tone: 'warning' },
};

export const outcomes = {
  success: { label: 'Success', tone: 'success' },
  'represented-error': { label: 'Returned an error', tone: 'danger' },
  'not-fired': { label: 'Does not fire', tone: 'neutral' },
} satisfies Record<string, Word>;

export const exitWord = (code: number): Word => ({
  label: `Exit code ${code}`,
  tone: code === 0 ? 'success' : 'danger',
});

/** What a completed run meant. The error that a hook returns is a denial. */
export function outcomeWord(outcome: Outcome, kind: Invocation['kind']): Word {
  if (outcome.kind === 'process-exit') return exitWord(outcome.exitCode);
  return outcome.kind === 'represented-error' && kind === 'event-route'
    ? effects.block
    : outcomes[outcome.kind];
}

export const sampleStatuses: Record<EvalSample['status'], Word> = {
  passed: { label: 'Passed', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  inconclusive: { label: 'Inconclusive', tone: 'warning' },
  ungraded: { label: 'Ungraded', tone: 'neutral' },
};

export const evalVerdicts: Record<EvalVerdict, Word> = {
  better: { label: 'Better', tone: 'success' },
  worse: { label: 'Worse', tone: 'danger' },
  'too-few-samples': { label: 'Too few samples to tell', tone: 'neutral' },
  'not-comparable': { label: 'Not comparable', tone: 'warning' },
};

/** Rounded, with a comma between thousands. */
export const whole = (count: number): string => String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${count === 1 ? one : many}`;

/** Only a perfect score reads 100%, and only a score of nothing 0%. */
export function percent(score: number): string {
  return `${score > 0 && score < 1 ? Math.min(99, Math.max(1, Math.round(score * 100))) : score * 100}%`;
}

/** The difference of two scores, signed. Under one point it has a decimal, so that a small change does not read 0. */
export function points(difference: number): string {
  const size = Math.abs(difference * 100);
  const shown = size < 1 ? Number(size.toFixed(1)) : Math.round(size);
  return shown === 0 ? '0' : `${difference < 0 ? '-' : '+'}${shown}`;
}

export function duration(ms: number): string {
  if (ms >= 999.5) return `${(ms / 1000).toFixed(2)} s`;
  return `${ms < 10 ? Number(ms.toFixed(1)) : Math.round(ms)} ms`;
}

/** The local time, to the millisecond. */
export function timeOfDay(timestamp: string): string {
  const date = new Date(timestamp);
  return `${date.toTimeString().slice(0, 8)}.${String(date.getMilliseconds()).padStart(3, '0')}`;
}

export const dollars = (cost: number): string => `$${cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2)}`;

export const unpricedNote = (turns: number): string =>
  `No cost was reported for ${plural(turns, 'turn')}, so the cost cap did not count ${turns === 1 ? 'it' : 'them'}.`;

/** One side of a difference from a fixture, cut at `maxLength`. */
export function shownValue(value: unknown, maxLength: number): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}

/** How one host runs a hook that asks for the shared runtime. */
export function runtimeWords({ server, reason }: NonNullable<Leaf['runtimes']>[number]): string {
  return server ? `shared, on the server ${server}.` : `standalone. ${reason}`;
}
