import type { CaptureList, CaptureResponse, ReplayRequest, Workspace } from '../../../generated/types.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { isFolder } from '../../base/files/tree.ts';
import { isObject } from '../../base/json.ts';
import type { Recorder } from '../../base/trace/recorder.ts';
import { leaseCurrent } from '../../compile/epochs/current.ts';
import type { Invocations } from '../../invoke/invocations/service.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import { folderOfEvent } from '../../plugin/hooks/stage.ts';
import { newWorkspaceId } from '../../plugin/workspace.ts';
import type { Receipts } from '../receipts/service.ts';
import { outcomeOf } from '../receipts/trace-entries.ts';
import { CaptureStore } from './store.ts';

/** The events that hosts fired at the development install, kept for Replay. */
export interface Captures {
  list(routeId?: string): CaptureList;
  get(executionId: string): CaptureResponse;
  replay(executionId: string, epoch: ReplayRequest['epoch']): ReturnType<Invocations['start']>;
  close(): Promise<void>;
}

/** The folder that the host ran the hook in, if the envelope names one. */
function workspaceOf({ capture, envelope, hostRoot }: CaptureResponse): Workspace | undefined {
  const path = isObject(envelope) ? folderOfEvent(capture.host, envelope) : undefined;
  if (!path) return undefined;
  if (!isFolder(path)) {
    throw new DiagnosticError('AB8258', `The event happened in ${path}, which is gone.`, {
      recovery: 'Fire it again, or choose Open in editor to run it in the workspace of `dev`.',
    });
  }
  return { source: 'event', path, id: newWorkspaceId(), ...(hostRoot && hostRoot !== path && { hostRoot }) };
}

interface Deps {
  readonly project: Project;
  readonly invocations: Invocations;
  readonly receipts: Receipts;
  readonly recorder: Recorder;
}

export function openCaptures({ project, invocations, receipts, recorder }: Deps): Captures {
  const { events, reporter } = recorder;
  const store = new CaptureStore(project);

  /** If the captures cannot be written, only Replay may suffer. */
  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      const summary = `Events cannot be kept for Replay: ${errorMessage(error)}`;
      reporter.log({ producer: 'project', kind: 'capture.failed', level: 'warning', summary });
    }
  }

  /** The newest build decides, even if hosts are held on an older one. */
  const isEnabled = (): boolean => project.active()?.dev.captureEvents !== false;

  const applySetting = (): void => attempt(() => (isEnabled() ? store.open() : store.clear()));

  // A server that was killed has left its captures.
  attempt(() => store.clear());
  const following = events.subscribe(({ type }) => {
    if (type === 'artifact.available' || type === 'replay.gap') applySetting();
  });
  const stopListening = receipts.onReceipt((receipt) => {
    const { execution, startedAt } = receipt;
    attempt(() => store.add({ executionId: execution.executionId, startedAt, outcome: outcomeOf(receipt) }));
    applySetting();
  });

  return {
    list: (routeId) => ({ enabled: isEnabled(), captures: store.list(routeId) }),
    get: (executionId) => store.get(executionId),
    async replay(executionId, epoch) {
      const kept = store.get(executionId);
      const { capture, envelope } = kept;
      const { routeId, host, epochId, epochRetained } = capture;
      if (envelope === undefined)
        throw new DiagnosticError('AB8272', `The envelope of ${executionId} was too large, or was not JSON.`);
      if (epoch !== 'newest' && !epochRetained)
        throw new DiagnosticError('AB8271', `${epochId ?? 'The build'}, which ran this event, is not kept.`);
      const workspace = workspaceOf(kept);
      // Pinned either way, so that a save cannot turn down a replay that waits for its turn.
      const newest = epoch === 'newest' ? await leaseCurrent(project) : undefined;
      const options = { epochId: newest?.epoch.id ?? epochId, workspace };
      const request = { routeId, surface: { kind: 'event', host }, input: envelope } as const;
      return invocations.start(request, options).finally(newest?.release);
    },
    async close() {
      stopListening();
      await following.close();
      attempt(() => store.clear());
    },
  };
}
