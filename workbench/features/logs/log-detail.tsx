import { Activity, SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LogRecord } from '../../../client/browser.ts';
import { type Tone, timeOfDay } from '../../../client/words.ts';
import { correlationFacts, traceHref } from '../../shared/feed/correlation.ts';
import { Badge } from '../../ui/badge.tsx';
import { EmptyState, Facts } from '../../ui/blocks.tsx';
import { IconButton, LinkButton } from '../../ui/button.tsx';
import { CodeView, JsonView } from '../../ui/code-view.tsx';

export const levelTones: Record<LogRecord['level'], Tone> = {
  debug: 'neutral',
  info: 'neutral',
  warning: 'warning',
  error: 'danger',
};

function RecordFacts({ record }: { record: LogRecord }): ReactNode {
  const { summary, occurredAt, producer, context } = record;
  const { stack, ...details } = record.details;
  return (
    <div className="scroll">
      <div className="padded stack">
        <p className="prose">{summary}</p>
        <Facts facts={{ Time: timeOfDay(occurredAt), Producer: producer, ...correlationFacts(context) }} />
        {Object.keys(details).length > 0 && <JsonView value={details} />}
        {stack !== undefined && <CodeView text={typeof stack === 'string' ? stack : JSON.stringify(stack)} />}
      </div>
    </div>
  );
}

export function LogDetail({
  record,
  onClose,
}: {
  record: LogRecord | undefined;
  onClose: () => void;
}): ReactNode {
  const { correlationId, invocationId, mcpSessionId } = record?.context ?? {};
  const correlation = invocationId ?? correlationId ?? mcpSessionId;
  return (
    <section aria-label="Log record" className="pane">
      <div className="bar">
        {record && <h2 className="truncate">{`${record.producer}.${record.kind}`}</h2>}
        {record && <Badge tone={levelTones[record.level]}>{record.level}</Badge>}
        <span className="push" />
        {correlation && (
          <LinkButton icon={Activity} href={traceHref(correlation)}>
            Open in Trace
          </LinkButton>
        )}
        <IconButton icon={X} label="Close detail" onClick={onClose} />
      </div>
      {record ? (
        <RecordFacts record={record} />
      ) : (
        <EmptyState icon={SearchX} title="That record is not available">
          The log drops its oldest records, and starts empty when the server restarts. Choose another row.
        </EmptyState>
      )}
    </section>
  );
}
