import { Pencil, Play, Radio } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link } from 'wouter';
import type { Capture, CaptureList, ReplayRequest, RouteId, Surface } from '../../../../client/browser.ts';
import { effects, statuses, timeOfDay, type Word } from '../../../../client/words.ts';
import { type Answer, failureOf, useConnection } from '../../../shared/connection/connection.ts';
import { exampleHost } from '../../../shared/connection/server.ts';
import { rereading, useStreaming } from '../../../shared/connection/streaming.ts';
import { Failure } from '../../../shared/diagnostics/diagnostic-list.tsx';
import { EarlierBuild } from '../../../shared/runs/status-line.tsx';
import { replaceParams, useAddress } from '../../../ui/address.ts';
import { Badge, EmptyState, Notice, ScrollArea } from '../../../ui/blocks.tsx';
import { surfaceLabel } from '../choices.ts';
import './replay-pane.css';
import { useApplication } from '../../../shared/connection/project.ts';
import { Button, RunButton } from '../../../ui/button.tsx';
import { JsonView } from '../../../ui/code-view.tsx';
import { isCutShort } from '../requests.ts';
import type { Setup } from '../use-draft.ts';
import type { RunControls } from '../use-run.ts';

interface CaptureActions {
  controls: RunControls;
  onEdit: (setup: Setup) => void;
}

function CaptureDetail({ capture, controls, onEdit }: CaptureActions & { capture: Capture }): ReactNode {
  const { executionId, host, epochRetained } = capture;
  const { api } = useConnection();
  const isNewest = useApplication().application?.epochId === capture.epochId && !controls.isStale;
  const params = { path: { executionId } };
  const { data, error } = api.useQuery('get', '/api/captures/{executionId}', { params });
  const replaying = api.useMutation('post', '/api/captures/{executionId}/replay');

  const diagnostics = <Failure of={replaying.error ?? error} />;
  if (!data) return diagnostics;
  if (!capture.hasEnvelope) {
    return (
      <div className="padded">
        <Notice tone="warning">This envelope was not kept: it was over 1 MiB, or was not JSON.</Notice>
      </div>
    );
  }
  const { envelope } = data;
  const surface: Surface = { kind: 'event', host };
  const isBusy = controls.isBusy || replaying.isPending;

  function replay(epoch: ReplayRequest['epoch']): void {
    if (isBusy) return;
    const shown = controls.isComparison ? undefined : controls.runs[0]?.invocation;
    const before = shown && !isCutShort(shown) ? shown : undefined;
    replaying.mutate(
      { params, body: { epoch, stream: true } },
      {
        onSuccess({ invocation }) {
          // The same event on a later build: the result then says what the edit changed.
          const since = epoch === 'newest' && before?.epochId !== invocation.epochId ? before?.id : undefined;
          replaceParams({ capture: executionId, invocation: invocation.id, since }, ['tab']);
        },
      },
    );
  }

  return (
    <section aria-label="Captured event" className="pane">
      <div className="row wrap replay-actions">
        <RunButton aria-disabled={isBusy} onClick={() => replay('newest')}>
          {isNewest ? 'Replay' : 'Replay on newest build'}
        </RunButton>
        {!isNewest && epochRetained && (
          <Button icon={Play} aria-disabled={isBusy} onClick={() => replay('captured')}>
            Replay on its own build
          </Button>
        )}
        <Button
          variant="quiet"
          icon={Pencil}
          onClick={() => onEdit({ label: surfaceLabel(surface), input: envelope })}
        >
          Open in editor
        </Button>
        {!epochRetained && <p className="muted">The build that ran this event is no longer kept.</p>}
      </div>
      {diagnostics}
      <ScrollArea aria-label="Envelope" className="padded">
        <JsonView value={envelope} />
      </ScrollArea>
    </section>
  );
}

/** A capture has the hook's own word for its answer. */
const outcomes: Record<string, Word> = { ...effects, deny: effects.block, failed: statuses.failed };

const refreshMs = 100;

/** A route's captures, read again whenever a receipt reaches Trace. */
function useCaptures(routeId: RouteId): Answer<CaptureList> {
  const { api, client, queries } = useConnection();
  const { data, error } = api.useQuery('get', '/api/captures', { params: { query: { routeId } } });
  useStreaming(client, async (signal) => {
    const refresh = rereading(queries, refreshMs, signal, ['get', '/api/captures']);
    for await (const { data: entry } of client.stream('/api/trace/stream', { signal }))
      if (entry && ('type' in entry || entry.correlation.executionId)) refresh();
  });
  return { data, failure: failureOf(error) };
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
  const { data: list, failure } = useCaptures(routeId);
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
