import type { CaptureList, CaptureResponse, HookReceipt, ReplayRequest } from '../../generated/types.ts';
import { DiagnosticError, errorMessage } from '../diagnostics/diagnostic.ts';
import type { Services } from '../http/services.ts';
import type { Invocations } from '../invocations/service.ts';
import { CaptureStore } from './store.ts';

/** The events that hosts fired at the development install, kept for Replay. */
export interface Captures {
  list(routeId?: string): CaptureList;
  get(executionId: string): CaptureResponse;
  replay(executionId: string, epoch: ReplayRequest['epoch']): ReturnType<Invocations['start']>;
  close(): Promise<void>;
}

function outcomeOf({ events }: HookReceipt): string {
  if (events.some(({ kind }) => kind === 'failure')) return 'failed';
  return events.findLast(({ outcome }) => outcome)?.outcome ?? 'continue';
}

export function openCaptures({
  project,
  invocations,
  receipts,
  recorder: { events, reporter },
}: Pick<Services, 'project' | 'invocations' | 'receipts' | 'recorder'>): Captures {
  const store = new CaptureStore(project);
  const closing = new AbortController();

  /** A spool that cannot be written costs Replay, and must cost nothing else. */
  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      const summary = `Events cannot be kept for Replay: ${errorMessage(error)}`;
      reporter.log({ producer: 'project', kind: 'capture.failed', level: 'warning', summary });
    }
  }

  /** The newest build decides, even if hosts are held on an older one. */
  function isEnabled(): boolean {
    const lease = project.lease();
    lease?.release();
    return lease?.dev.captureEvents !== false;
  }

  const applySetting = (): void => attempt(() => (isEnabled() ? store.open() : store.clear()));

  async function follow(): Promise<void> {
    for await (const { type } of events.follow(0, closing.signal))
      if (type === 'artifact.available' || type === 'replay.gap') applySetting();
  }

  // A server that was killed has left its captures.
  attempt(() => store.clear());
  const following = follow();
  const stopListening = receipts.onReceipt((receipt) => {
    const { execution, startedAt } = receipt;
    attempt(() => store.add({ executionId: execution.executionId, startedAt, outcome: outcomeOf(receipt) }));
    applySetting();
  });

  return {
    list: (routeId) => ({ enabled: isEnabled(), captures: store.list(routeId) }),
    get: (executionId) => store.get(executionId),
    async replay(executionId, epoch) {
      const { capture, envelope } = store.get(executionId);
      const { routeId, host, epochId, epochRetained } = capture;
      if (envelope === undefined)
        throw new DiagnosticError('AB8272', `The envelope of ${executionId} was too large, or was not JSON.`);
      if (epoch !== 'newest' && !epochRetained)
        throw new DiagnosticError('AB8271', `${epochId ?? 'The build'}, which ran this event, is not kept.`);
      // Pinned either way, so that a save cannot turn down a replay that waits for its turn.
      const pinned = epoch === 'newest' ? project.epochs()[0]?.id : epochId;
      return invocations.start({ routeId, surface: { kind: 'event', host }, input: envelope }, pinned);
    },
    async close() {
      stopListening();
      closing.abort();
      await following;
      attempt(() => store.clear());
    },
  };
}
