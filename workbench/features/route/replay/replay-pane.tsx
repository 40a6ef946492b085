import { Radio } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import type { Capture, CaptureList, Diagnostic, RouteId } from '../../../../client/browser.ts';
import { effects, statuses, timeOfDay, type Word } from '../../../../client/words.ts';
import { failureOf } from '../../../shared/connection/answers.ts';
import { useConnection } from '../../../shared/connection/connection.ts';
import { exampleHost } from '../../../shared/connection/server.ts';
import { rereading, useStreaming } from '../../../shared/connection/streaming.ts';
import { Failure } from '../../../shared/diagnostics/diagnostic-list.tsx';
import { EarlierBuild } from '../../../shared/runs/status-line.tsx';
import { replaceParams, useAddress } from '../../../ui/address.ts';
import { Badge } from '../../../ui/badge.tsx';
import { EmptyState } from '../../../ui/blocks.tsx';
import { surfaceLabel } from '../choices.ts';
import { type CaptureActions, CaptureDetail } from './capture-detail.tsx';
import './replay-pane.css';

/** A capture has the hook's own word for its answer. */
const outcomes: Record<string, Word> = { ...effects, deny: effects.block, failed: statuses.failed };

const refreshMs = 100;

/** A route's captures, read again whenever a receipt reaches Trace. */
function useCaptures(routeId: RouteId): { list?: CaptureList; failure?: Diagnostic } {
  const { api, client, queries } = useConnection();
  const { data, error } = api.useQuery('get', '/api/captures', { params: { query: { routeId } } });
  useStreaming(client, async (signal) => {
    const refresh = rereading(queries, refreshMs, signal, ['get', '/api/captures']);
    for await (const { data: entry } of client.stream('/api/trace/stream', { signal }))
      if (entry && ('type' in entry || entry.correlation.executionId)) refresh();
  });
  return { list: data, failure: failureOf(error) };
}

function Summary({ capture: { startedAt, host, outcome, epochId } }: { capture: Capture }): ReactNode {
  return (
    <>
      <time className="muted" dateTime={startedAt}>
        {timeOfDay(startedAt)}
      </time>
      <span className="replay-host">{surfaceLabel({ kind: 'event', host })}</span>
      <Badge tone={outcomes[outcome]?.tone}>{outcomes[outcome]?.label ?? outcome}</Badge>
      {epochId && <EarlierBuild epochId={epochId} />}
    </>
  );
}

function NoCaptures({ isEnabled }: { isEnabled: boolean }): ReactNode {
  return isEnabled ? (
    <EmptyState icon={Radio} title="No host has fired this event yet">
      Start <code>agent-bundle dev --install-host {exampleHost('install')}</code>, then work in a{' '}
      <Link href="/sessions">host session</Link> or your own terminal. Each event appears here, ready to run
      again.
    </EmptyState>
  ) : (
    <EmptyState icon={Radio} title="Events are not being kept">
      Remove <code>dev.captureEvents: false</code> from the config to replay what a host fires.
    </EmptyState>
  );
}

export default function ReplayPane({
  routeId,
  ...actions
}: CaptureActions & { routeId: RouteId }): ReactNode {
  const { list, failure } = useCaptures(routeId);
  const named = useAddress().get('capture');
  const group = useId();
  if (!list) return <Failure of={failure} />;
  const selected = named ? list.captures.find(({ executionId }) => executionId === named) : undefined;
  const isMissing = named && !selected && list.enabled;
  if (list.captures.length === 0 && !isMissing) return <NoCaptures isEnabled={list.enabled} />;
  // Leaves out the run on show, which is not of this event.
  const select = (capture: string): void => replaceParams({ capture }, ['tab']);
  return (
    <div className="pane">
      <fieldset aria-label="Captured events, newest first" className="small replay-list">
        {list.captures.map((capture) => (
          <label key={capture.executionId}>
            <input
              type="radio"
              name={group}
              checked={capture === selected}
              onChange={() => select(capture.executionId)}
            />
            <Summary capture={capture} />
          </label>
        ))}
      </fieldset>
      {selected ? (
        <CaptureDetail key={selected.executionId} capture={selected} {...actions} />
      ) : (
        <p className="padded muted">
          {isMissing
            ? 'That event is not kept. The server keeps the last 200, and none once it stops.'
            : 'Choose an event to see its envelope and run it again.'}
        </p>
      )}
    </div>
  );
}
