import type { AgentDocument } from '../../../generated/types.ts';
import { limits } from '../../base/limits.ts';
import { clip, type RenderEvents, uptimeMs } from '../request/render-events.ts';
import { checkedSize } from './document.ts';
import { startFlight } from './flight.ts';
import { Pending, Rejected, type Snapshot, takeSnapshot } from './snapshot.ts';

/** Reports the first snapshot as the shell, and each later one for the boundaries that it settles. */
function createReporter(events: RenderEvents): (snapshot: Snapshot) => void {
  const known = new Map<string, { readonly boundaryId: string; settled: boolean }>();
  let hasShell = false;
  return ({ document, boundaries }) => {
    const bytes = checkedSize(document);
    if (!hasShell) events.emit({ type: 'shell', document });
    const replaced: string[] = [];
    for (const [path, state] of boundaries) {
      const boundary = known.get(path) ?? { boundaryId: `boundary-${known.size + 1}`, settled: false };
      if (!(state instanceof Pending) && !boundary.settled) {
        const { boundaryId } = boundary;
        boundary.settled = true;
        if (state instanceof Rejected)
          events.offer({
            type: 'error',
            boundaryId,
            error: { code: 'boundary', message: clip(state.message) },
          });
        if (hasShell) replaced.push(boundaryId);
      }
      known.set(path, boundary);
    }
    hasShell = true;
    // Boundaries that settle together share a snapshot, and a large one is not worth repeating.
    for (const boundaryId of replaced.slice(-Math.floor(limits.maxEventBytes / bytes))) {
      events.offer({ type: 'replace', boundaryId, document });
    }
  };
}

export interface Rendered {
  readonly document: AgentDocument;
  /** What components threw inside boundaries, each of which left an error node in the document. */
  readonly thrown: readonly unknown[];
}

/** Renders JSX until no boundary is pending. Rejects with what a component outside any boundary threw. */
export function renderJsx(jsx: unknown, events: RenderEvents, signal: AbortSignal): Promise<Rendered> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const report = createReporter(events);
    const flight = startFlight(jsx, schedule);
    let state: 'waiting' | 'scheduled' | 'ended' = 'waiting';
    let stepMs = 0;

    function end(): void {
      state = 'ended';
      signal.removeEventListener('abort', end);
      flight.stop();
      if (signal.aborted) reject(signal.reason);
    }

    function step(): void {
      if (state === 'ended') return;
      state = 'waiting';
      const start = uptimeMs();
      try {
        const snapshot = takeSnapshot(flight.tree, flight.unwrap);
        if (snapshot instanceof Rejected) throw snapshot.error;
        if (!('document' in snapshot)) return;
        report(snapshot);
        const boundaries = [...snapshot.boundaries.values()];
        if (boundaries.some((boundary) => boundary instanceof Pending)) return;
        const thrown = boundaries.flatMap((boundary) =>
          boundary instanceof Rejected ? [boundary.error] : [],
        );
        resolve({ document: snapshot.document, thrown });
        end();
      } catch (error) {
        reject(error);
        end();
      } finally {
        stepMs = uptimeMs() - start;
      }
    }

    // Each step walks the whole tree. Pausing in proportion keeps many boundaries from costing their square.
    function schedule(): void {
      if (state !== 'waiting') return;
      state = 'scheduled';
      if (stepMs < 5) setImmediate(step);
      else setTimeout(step, stepMs);
    }

    signal.addEventListener('abort', end);
    step();
  });
}
