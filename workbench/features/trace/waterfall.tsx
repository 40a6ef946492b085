import type { ReactNode } from 'react';
import type { TraceEntry } from '../../../client/browser.ts';
import type { Tone } from '../../../client/words.ts';

interface Span {
  start: number;
  end: number;
}

const spans = new WeakMap<readonly TraceEntry[], Span>();

/** An entry with a duration reports work that ended at its time. */
export function spanOf(entries: readonly TraceEntry[]): Span {
  const known = spans.get(entries);
  if (known) return known;
  const span = { start: Infinity, end: -Infinity };
  for (const { occurredAt, durationMs = 0 } of entries) {
    const end = Date.parse(occurredAt);
    span.start = Math.min(span.start, end - durationMs);
    span.end = Math.max(span.end, end);
  }
  spans.set(entries, span);
  return span;
}

interface WaterfallProps {
  entries: readonly TraceEntry[];
  axis: readonly TraceEntry[] | undefined;
  tone: Tone;
}

/** Where some entries lie in the time of their group. The row's text gives the same facts. */
export function Waterfall({ entries, axis, tone }: WaterfallProps): ReactNode {
  if (!axis) return <span className="waterfall" />;
  const whole = spanOf(axis);
  const { start, end } = spanOf(entries);
  const percent = (ms: number): string => `${(100 * ms) / (whole.end - whole.start || 1)}%`;
  return (
    <span className="waterfall" aria-hidden>
      <span data-tone={tone} style={{ left: percent(start - whole.start), width: percent(end - start) }} />
    </span>
  );
}
