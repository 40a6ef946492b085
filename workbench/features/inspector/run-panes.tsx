import type { ReactNode } from 'react';
import type { Invocation } from '../../../client/browser.ts';
import { JsonView } from '../../ui/code-view.tsx';
import { formatDuration, plural } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { Section } from '../../ui/section.tsx';
import { Verdicts } from '../event/event-views.tsx';
import { McpProjection } from './mcp-projection.tsx';

interface RunPaneProps {
  invocation: Invocation;
}

export function Timings({ invocation: { timings } }: RunPaneProps): ReactNode {
  if (timings.length === 0) return <p className="muted">The run measured no phase.</p>;
  const spans = timings
    .map((timing) => ({ ...timing, start: Date.parse(timing.startedAt) }))
    .sort((one, other) => one.start - other.start);
  const first = Math.min(...spans.map(({ start }) => start));
  const length = Math.max(1, ...spans.map(({ start, durationMs }) => start + durationMs - first));
  const share = (ms: number): string => `${(100 * ms) / length}%`;
  return (
    <>
      <table aria-label="Measured phases" className="inspector-table">
        <tbody>
          {spans.map(({ phase, start, durationMs }) => (
            <tr key={`${phase} ${start}`}>
              <th scope="row" className="mono">
                {phase}
              </th>
              <td className="inspector-span">
                <div style={{ marginLeft: share(start - first), width: share(durationMs) }} />
              </td>
              <td data-number>{formatDuration(durationMs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">Only measured phases are listed, and they can overlap.</p>
    </>
  );
}

/** A part that the run does not have is left out. */
function JsonSections({ parts }: { parts: Record<string, unknown> }): ReactNode {
  return Object.entries(parts).map(
    ([title, value]) =>
      value !== undefined && (
        <Section key={title} title={title}>
          <JsonView value={value} />
        </Section>
      ),
  );
}

export function Projection({ invocation }: RunPaneProps): ReactNode {
  const { projection, event } = invocation;
  if (!(projection.mcp ?? projection.cli ?? projection.hosts))
    return <p className="muted">This run gave no projection.</p>;
  return (
    <>
      {projection.mcp && <McpProjection invocation={invocation} />}
      <Verdicts invocation={invocation} />
      <JsonSections
        parts={{
          'CLI projection': projection.cli,
          'Native input': event?.native,
          'Canonical input': event?.canonical,
        }}
      />
    </>
  );
}

export function RawProtocol({ invocation }: RunPaneProps): ReactNode {
  const { routeId, surface, input, projection, events, trace, retention } = invocation;
  return (
    <>
      {retention && (
        <Notice tone="warning">
          {plural(retention.evictedEvents, 'older render event')} of {retention.producedEvents} did not fit in
          the history.
        </Notice>
      )}
      <JsonSections
        parts={{
          Request: { routeId, surface, input },
          Response: projection,
          'Render events': events,
          'Kernel events': trace,
        }}
      />
    </>
  );
}
