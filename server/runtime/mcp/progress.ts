import type { Progress } from '../../../generated/types.ts';
import { leavesOf } from '../document/document.ts';
import type { Observation } from '../worker-contract.ts';

interface ProgressParams {
  readonly progress: number;
  readonly total?: number | undefined;
  readonly message?: string | undefined;
}

/** Passes on reports and Progress fallbacks, but only those that advance: MCP requires it. */
export function observeProgress(
  notify: (params: ProgressParams) => void,
): (observation: Observation) => void {
  let last = Number.NEGATIVE_INFINITY;

  function advance({ completed, total, message }: Progress): void {
    if (completed <= last) return;
    last = completed;
    notify({ progress: completed, total, message });
  }

  return (observation) => {
    if (observation.type !== 'render') return;
    const { event } = observation;
    if (event.type === 'progress') advance(event);
    if (event.type !== 'shell' && event.type !== 'replace') return;
    // Later fallbacks wait their turn, or the last would silence all the others.
    const first = leavesOf(event.document.root).find((node) => node.kind === 'progress');
    if (first) advance(first);
  };
}
