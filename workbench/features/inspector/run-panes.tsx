import type { ReactNode } from 'react';
import { duration, plural } from '../../../client/words.ts';
import type { InvocationProps } from '../../shared/runs/live-run.ts';
import { Notice } from '../../ui/blocks.tsx';
import { JsonSection } from '../../ui/code-view.tsx';
import { Verdicts } from '../event/event-views.tsx';
import { McpProjection } from './mcp-projection.tsx';

export function Timings({ invocation: { timings } }: InvocationProps): ReactNode {
  if (timings.length === 0) return <p className="muted">The run measured no phase.</p>;
  const spans = timings
    .map((timing) => ({ ...timing, start: Date.parse(timing.startedAt) }))
    .sort((one, other) => one.start - other.start);
  const first = Math.min(...spans.map(({ start }) => start));
  const length = Math.max(1, ...spans.map(({ start, durationMs }) => start + durationMs - first));
  const share = (ms: number): string => `${(100 * ms) / length}%`;
  return (
    <>
      <table aria-label="Measured phases" className="ruled inspector-table">
        <tbody>
          {spans.map(({ phase, start, durationMs }) => (
            <tr key={`${phase} ${start}`}>
              <th scope="row" className="mono">
                {phase}
              </th>
              <td className="inspector-span">
                <div style={{ marginLeft: share(start - first), width: share(durationMs) }} />
              </td>
              <td data-number>{duration(durationMs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">Only measured phases are listed, and they can overlap.</p>
    </>
  );
}

export function Projection({ invocation }: InvocationProps): ReactNode {
  const { projection, event } = invocation;
  if (!(projection.mcp ?? projection.cli ?? projection.hosts))
    return <p className="muted">This run gave no projection.</p>;
  return (
    <>
      {projection.mcp && <McpProjection invocation={invocation} />}
      <Verdicts invocation={invocation} />
      <JsonSection title="CLI projection" value={projection.cli} />
      <JsonSection title="Native input" value={event?.native} />
      <JsonSection title="Canonical input" value={event?.canonical} />
    </>
  );
}

export function RawProtocol({ invocation }: InvocationProps): ReactNode {
  const { routeId, surface, input, projection, events, trace, retention } = invocation;
  return (
    <>
      {retention && (
        <Notice tone="warning">
          {plural(retention.evictedEvents, 'older render event')} of {retention.producedEvents} did not fit in
          the history.
        </Notice>
      )}
      <JsonSection title="Request" value={{ routeId, surface, input }} />
      <JsonSection title="Response" value={projection} />
      <JsonSection title="Render events" value={events} />
      <JsonSection title="Kernel events" value={trace} />
    </>
  );
}
