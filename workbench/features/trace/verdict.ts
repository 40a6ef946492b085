import type { TraceEntry } from '../../../client/browser.ts';
import type { Tone } from '../../ui/badge.tsx';

interface Word {
  label: string;
  tone: Tone;
}

/** Whether a run came to its end, and what a completed one meant. */
export interface Verdict {
  status: Word;
  outcome?: Word;
}

const endings: Record<string, Word> = {
  'invocation.completed': { label: 'Completed', tone: 'success' },
  'invocation.failed': { label: 'Failed', tone: 'danger' },
  'invocation.cancelled': { label: 'Cancelled', tone: 'neutral' },
  'hook.completed': { label: 'Completed', tone: 'success' },
  'hook.failed': { label: 'Failed', tone: 'danger' },
};

const tones: Record<NonNullable<TraceEntry['status']>, Tone> = {
  ok: 'success',
  warning: 'warning',
  error: 'danger',
  running: 'neutral',
};

const effects = new Map<unknown, string>([
  ['allow', 'Allowed'],
  ['ask', 'Asked'],
  ['block', 'Denied'],
  ['end-turn', 'Ended the turn'],
  ['ignored-error', 'Host went on'],
]);

/** An entry is a moment, so one that says `running` is not shown as live: its work may have ended since. */
export function entryTone({ status }: TraceEntry): Tone {
  return status ? tones[status] : 'neutral';
}

function outcomeLabel({ details }: TraceEntry): string | undefined {
  if (effects.has(details?.effect)) return effects.get(details?.effect);
  if (details?.fires === false) return 'Would not fire';
  if (details?.ignoredFields) return 'Partly ignored';
  if (details?.outcome === 'process-exit') return `Exit code ${details.exitCode}`;
  if (details?.outcome === 'represented-error') return 'Represented error';
  return details?.outcome === 'success' ? 'Success' : undefined;
}

export function verdictOf(entry: TraceEntry): Verdict | undefined {
  const hasHookFailed = entry.details?.effect === 'ignored-error';
  const status = endings[hasHookFailed ? 'hook.failed' : entry.kind];
  const label = outcomeLabel(entry);
  if (!status) return undefined;
  // What did not go through is not called completed.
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
  if (start && isUnderWay(start, step)) return { status: { label: 'Running', tone: 'accent' } };
  const last = step.findLast(({ status }) => status && status !== 'running');
  if (!last) return undefined;
  const label = last.status === 'ok' ? 'Completed' : last.status === 'error' ? 'Failed' : 'Warning';
  return { status: { label, tone: entryTone(last) } };
}
