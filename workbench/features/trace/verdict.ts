import type { TraceEntry } from '../../../client/browser.ts';
import { effects, exitWord, outcomes, statuses, type Tone, type Word } from '../../../client/words.ts';

/** Whether a run came to its end, and what a completed one meant. */
export interface Verdict {
  status: Word;
  outcome?: Word;
}

const endings: Record<string, Word> = {
  'invocation.completed': statuses.succeeded,
  'invocation.failed': statuses.failed,
  'invocation.cancelled': statuses.cancelled,
  'hook.completed': statuses.succeeded,
  'hook.failed': statuses.failed,
};

const tones: Record<NonNullable<TraceEntry['status']>, Tone> = {
  ok: 'success',
  warning: 'warning',
  error: 'danger',
  running: 'neutral',
};

/** That the host continued goes without saying. */
const notableEffects = new Map<unknown, Word>(
  Object.entries(effects).filter(([name]) => name !== 'continue'),
);

/** An entry is a moment, so one that says `running` is not shown as live: its work may have ended since. */
export function entryTone({ status }: TraceEntry): Tone {
  return status ? tones[status] : 'neutral';
}

function outcomeLabel({ details }: TraceEntry): string | undefined {
  const effect = notableEffects.get(details?.effect);
  if (effect) return effect.label;
  if (details?.fires === false) return outcomes['not-fired'].label;
  if (details?.ignoredFields) return 'Partly ignored';
  if (details?.outcome === 'process-exit') return exitWord(Number(details.exitCode)).label;
  if (details?.outcome === 'represented-error') return outcomes['represented-error'].label;
  return details?.outcome === 'success' ? outcomes.success.label : undefined;
}

export function verdictOf(entry: TraceEntry): Verdict | undefined {
  const hasHookFailed = entry.details?.effect === 'ignored-error';
  const status = endings[hasHookFailed ? 'hook.failed' : entry.kind];
  const label = outcomeLabel(entry);
  if (!status) return undefined;
  // A hook that denied or asked is shown as that alone, since "Completed" would read as "allowed".
  if (label && entry.status === 'warning') return { status: { label, tone: 'warning' } };
  return { status, outcome: label ? { label, tone: entryTone(entry) } : undefined };
}

/** Whether the work that an entry began has no end yet among the entries of its step. */
export function isUnderWay(entry: TraceEntry, step: readonly TraceEntry[]): boolean {
  const isEnd = ({ sequence, source, status, durationMs }: TraceEntry): boolean =>
    sequence > entry.sequence &&
    source === entry.source &&
    (status ? status !== 'running' : durationMs !== undefined);
  return entry.status === 'running' && !step.some(isEnd);
}

export function stepVerdict(step: readonly TraceEntry[]): Verdict | undefined {
  const end = step.findLast(({ kind }) => kind in endings);
  if (end) return verdictOf(end);
  const start = step.find(({ status }) => status === 'running');
  if (start && isUnderWay(start, step)) return { status: statuses.running };
  const last = step.findLast(({ status }) => status && status !== 'running');
  if (!last) return undefined;
  if (last.status === 'warning') return { status: { label: 'Warning', tone: 'warning' } };
  return { status: last.status === 'ok' ? statuses.succeeded : statuses.failed };
}
