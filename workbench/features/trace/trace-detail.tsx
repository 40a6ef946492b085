import { ArrowUpRight, SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TraceEntry } from '../../../client/browser.ts';
import { duration, timeOfDay } from '../../../client/words.ts';
import { correlationFacts } from '../../shared/feed/correlation.ts';
import { Badge } from '../../ui/badge.tsx';
import { Facts } from '../../ui/blocks.tsx';
import { IconButton, LinkButton } from '../../ui/button.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { entryTone, verdictOf } from './verdict.ts';

function EntryFacts({ entry }: { entry: TraceEntry }): ReactNode {
  const { summary, occurredAt, source, durationMs, details } = entry;
  const { status, outcome } = verdictOf(entry) ?? {};

  return (
    <div className="scroll">
      <div className="padded stack">
        <p>{summary}</p>
        <Facts
          facts={{
            Time: timeOfDay(occurredAt),
            Source: source,
            Status: status?.label,
            Outcome: outcome?.label,
            Duration: durationMs === undefined ? undefined : duration(durationMs),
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
