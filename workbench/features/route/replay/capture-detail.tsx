import { Pencil, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Capture, ReplayRequest, Surface } from '../../../../client/browser.ts';
import { useConnection } from '../../../shared/connection/connection.ts';
import { useApplication } from '../../../shared/connection/project.ts';
import { Failure } from '../../../shared/diagnostics/diagnostic-list.tsx';
import { replaceParams } from '../../../ui/address.ts';
import { Notice, ScrollArea } from '../../../ui/blocks.tsx';
import { Button, RunButton } from '../../../ui/button.tsx';
import { JsonView } from '../../../ui/code-view.tsx';
import { surfaceLabel } from '../choices.ts';
import { isCutShort } from '../requests.ts';
import type { Setup } from '../use-draft.ts';
import type { RunControls } from '../use-run.ts';

export interface CaptureActions {
  controls: RunControls;
  onEdit: (setup: Setup) => void;
}

export function CaptureDetail({
  capture,
  controls,
  onEdit,
}: CaptureActions & { capture: Capture }): ReactNode {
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
