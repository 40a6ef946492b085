import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TraceEntry } from '../../../client/browser.ts';
import { duration, plural, type Tone, timeOfDay } from '../../../client/words.ts';
import { GapLine } from '../../shared/feed/feed-page.tsx';
import { Badge, State } from '../../ui/blocks.tsx';
import { VirtualList, type VirtualListProps } from '../../ui/virtual-list.tsx';
import { routesOf } from './groups.ts';
import type { EntryRow, GroupRow, StepRow, TraceRow } from './rows.ts';
import { entryTone, stepVerdict, type Verdict } from './verdict.ts';
import './trace-list.css';

interface Span {
  start: number;
  end: number;
}

const spans = new WeakMap<readonly TraceEntry[], Span>();

/** An entry with a duration reports work that ended at its time. */
function spanOf(entries: readonly TraceEntry[]): Span {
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
function Waterfall({ entries, axis, tone }: WaterfallProps): ReactNode {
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

function withoutRoute({ summary, correlation: { routeId } }: TraceEntry): string {
  return routeId && `${summary} `.startsWith(`${routeId} `) ? summary.slice(routeId.length + 1) : summary;
}

function Elapsed({ entries }: { entries: readonly TraceEntry[] }): ReactNode {
  const { start, end } = spanOf(entries);
  const seconds = Math.round((end - start) / 1000);
  const text = seconds < 100 ? duration(end - start) : `${Math.round(seconds / 60)} min`;
  return <span className="trace-duration">{text}</span>;
}

function Badges({ verdict }: { verdict: Verdict | undefined }): ReactNode {
  if (!verdict) return null;
  const { status, outcome } = verdict;
  return (
    <>
      <Badge tone={status.tone === 'success' ? 'neutral' : status.tone}>{status.label}</Badge>
      {outcome && <Badge tone={outcome.tone}>{outcome.label}</Badge>}
    </>
  );
}

function EntryLine({ row }: { row: EntryRow }): ReactNode {
  const { entry, isGrouped, isInStep, isRouteNamed, axis } = row;
  return (
    <div
      className="row trace-line"
      data-grouped={isGrouped || undefined}
      data-status={entry.status ?? 'none'}
    >
      <time className="mono muted">{timeOfDay(entry.occurredAt)}</time>
      <span role="img" aria-label={entry.status ?? 'no status'} data-nested={isInStep || undefined}>
        <State tone={entryTone(entry)} />
      </span>
      <code className="trace-kind truncate">{entry.kind}</code>
      <span className="trace-text truncate muted">{isRouteNamed ? withoutRoute(entry) : entry.summary}</span>
      <span className="trace-duration">{entry.durationMs !== undefined && duration(entry.durationMs)}</span>
      <Waterfall entries={[entry]} axis={axis} tone={entryTone(entry)} />
    </div>
  );
}

function StepLine({ row: { step, isOpen, axis } }: { row: StepRow }): ReactNode {
  const [first] = step.entries;
  const verdict = stepVerdict(step.entries);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <div className="row trace-line" data-grouped>
      <time className="mono muted">{timeOfDay(first.occurredAt)}</time>
      <span role="img" aria-label={isOpen ? 'unfolded' : 'folded'}>
        <Chevron />
      </span>
      <span className="truncate">{routesOf(step).join(', ') || first.summary}</span>
      <span className="trace-text truncate muted">
        {[first.correlation.host, first.source].filter(Boolean).join(' · ')}
      </span>
      <Badges verdict={verdict} />
      <Elapsed entries={step.entries} />
      <Waterfall
        entries={step.entries}
        axis={axis}
        tone={(verdict?.outcome ?? verdict?.status)?.tone ?? 'neutral'}
      />
    </div>
  );
}

function GroupLine({ row: { group, steps } }: { row: GroupRow }): ReactNode {
  const { identity, entries } = group;
  const routes = routesOf(group);
  const gravest = steps.map((step) =>
    ['error', 'warning'].find((wanted) => step.entries.some(({ status }) => status === wanted)),
  );
  const failures = gravest.filter((status) => status === 'error').length;
  const warnings = gravest.filter((status) => status === 'warning').length;
  return (
    <div className="row trace-line">
      <strong>{identity?.label}</strong>
      <span className="truncate">{routes.length > 1 ? plural(routes.length, 'route') : routes[0]}</span>
      <code className="trace-text truncate muted">{identity?.value}</code>
      {steps.length === 1 && <Badges verdict={stepVerdict(entries)} />}
      {steps.length > 1 && failures > 0 && <Badge tone="danger">{plural(failures, 'error')}</Badge>}
      {steps.length > 1 && warnings > 0 && <Badge tone="warning">{plural(warnings, 'warning')}</Badge>}
      <Elapsed entries={entries} />
      <span className="waterfall muted">{plural(entries.length, 'entry', 'entries')}</span>
    </div>
  );
}

function Line({ row }: { row: TraceRow }): ReactNode {
  if (row.type === 'entry') return <EntryLine row={row} />;
  if (row.type === 'step') return <StepLine row={row} />;
  if (row.type === 'group') return <GroupLine row={row} />;
  return <GapLine gap={row} one="entry" many="entries" />;
}

export function TraceList(props: Omit<VirtualListProps<TraceRow>, 'label' | 'children'>): ReactNode {
  return (
    <div className="pane trace-list">
      <VirtualList label="Trace entries" {...props}>
        {(row) => <Line row={row} />}
      </VirtualList>
    </div>
  );
}
