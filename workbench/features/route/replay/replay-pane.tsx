import { Radio } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { Capture, RouteId } from '../../../../client/browser.ts';
import { DiagnosticList } from '../../../shared/diagnostics/diagnostic-list.tsx';
import { EarlierBuild } from '../../../shared/runs/status-line.tsx';
import { Badge, type Tone } from '../../../ui/badge.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { formatTime } from '../../../ui/format.ts';
import { surfaceLabel } from '../choices.ts';
import { type CaptureActions, CaptureDetail } from './capture-detail.tsx';
import { useCaptures } from './use-captures.ts';
import './replay-pane.css';

const outcomes: Record<string, { label: string; tone: Tone }> = {
  continue: { label: 'Continued', tone: 'success' },
  allow: { label: 'Allowed', tone: 'success' },
  ask: { label: 'Asked', tone: 'warning' },
  deny: { label: 'Denied', tone: 'danger' },
  render: { label: 'Rendered', tone: 'neutral' },
  failed: { label: 'Failed', tone: 'danger' },
};

function Summary({ capture: { startedAt, host, outcome, epochId } }: { capture: Capture }): ReactNode {
  return (
    <>
      <time className="muted" dateTime={startedAt}>
        {formatTime(startedAt)}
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
      Start <code>agent-bundle dev --install-host claude</code>, then work in a{' '}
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
  const [search, setSearch] = useSearchParams();
  const group = useId();
  if (!list) return <DiagnosticList diagnostics={failure ? [failure] : []} />;
  const named = search.get('capture');
  const selected = named ? list.captures.find(({ executionId }) => executionId === named) : undefined;
  const isMissing = named && !selected && list.enabled;
  if (list.captures.length === 0 && !isMissing) return <NoCaptures isEnabled={list.enabled} />;
  const tab = search.get('tab');
  // The run on show is not of this event.
  const select = (capture: string): void => setSearch({ capture, ...(tab && { tab }) }, { replace: true });
  return (
    <div className="pane">
      <fieldset aria-label="Captured events, newest first" className="replay-list">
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
