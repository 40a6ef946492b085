import { ArrowUpRight, SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Correlation, TraceEntry } from '../../../client/browser.ts';
import { Badge } from '../../ui/badge.tsx';
import { IconButton, LinkButton } from '../../ui/button.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Facts } from '../../ui/facts.tsx';
import { formatDuration, formatTime } from '../../ui/format.ts';
import { entryTone, verdictOf } from './verdict.ts';

const correlationLabels: Record<keyof Correlation, string> = {
  routeId: 'Route',
  host: 'Host',
  epochId: 'Epoch',
  conversationId: 'Conversation',
  sessionId: 'Session',
  invocationId: 'Invocation',
  executionId: 'Execution',
  mcpSessionId: 'MCP session',
  mcpRequestId: 'MCP request',
  requestId: 'Request',
  correlationId: 'Correlation',
};

export function correlationFacts(known: Record<string, string | undefined>): Record<string, ReactNode> {
  return Object.fromEntries(Object.entries(correlationLabels).map(([key, label]) => [label, known[key]]));
}

function EntryFacts({ entry }: { entry: TraceEntry }): ReactNode {
  const { summary, occurredAt, source, durationMs, details } = entry;
  const { status, outcome } = verdictOf(entry) ?? {};
  const duration = durationMs === undefined ? undefined : formatDuration(durationMs);
  return (
    <div className="scroll">
      <div className="padded stack">
        <p>{summary}</p>
        <Facts
          facts={{
            Time: formatTime(occurredAt),
            Source: source,
            Status: status?.label,
            Outcome: outcome?.label,
            Duration: duration,
            ...correlationFacts(entry.correlation),
          }}
        />
        {details && <JsonView value={details} />}
      </div>
    </div>
  );
}

export function TraceDetail({
  entry,
  onClose,
}: {
  entry: TraceEntry | undefined;
  onClose: () => void;
}): ReactNode {
  const href = entry?.href?.match(/^\/(?![/\\]).*/)?.[0];
  return (
    <section aria-label="Trace entry" className="pane">
      <div className="bar">
        {entry && <h2 className="truncate">{entry.kind}</h2>}
        {entry?.status && <Badge tone={entryTone(entry)}>{entry.status}</Badge>}
        <span className="push" />
        {href && (
          <LinkButton icon={ArrowUpRight} href={href}>
            {href.startsWith('/routes/') ? 'Open route' : 'Open record'}
          </LinkButton>
        )}
        <IconButton icon={X} label="Close detail" onClick={onClose} />
      </div>
      {entry ? (
        <EntryFacts entry={entry} />
      ) : (
        <EmptyState icon={SearchX} title="That entry is not available">
          Trace drops its oldest entries, and starts empty when the server restarts. Choose another row.
        </EmptyState>
      )}
    </section>
  );
}
