import type { KernelEvent } from '../../../generated/types.ts';
import { nativeEventOf } from '../../hosts/wire/index.ts';
import type { EventOptions, EventResult } from './contract.ts';
import { findEndpoint } from './endpoint.ts';
import { beginReport, type FinishReport } from './receipt.ts';

export interface HookWatch {
  received(envelope: unknown): void;
  step(event: KernelEvent): void;
  report(result: EventResult): Promise<void>;
}

/** Gathers a generated wrapper's run for its receipt. Undefined when no dev server is watching. */
export function watchHook({ routeId, event, host, root }: EventOptions): HookWatch | undefined {
  const endpoint = findEndpoint();
  if (!endpoint || !host) return undefined;
  const startedAt = Date.now();
  const events: KernelEvent[] = [];
  const nativeEvent = nativeEventOf(host, event) ?? event;
  const begin = (envelope?: unknown): FinishReport =>
    beginReport(endpoint, { routeId, event, host, nativeEvent, root, startedAt, envelope });
  let finish: FinishReport | undefined;
  return {
    received(envelope) {
      finish = begin(envelope);
    },
    step: (step) => void events.push(step),
    report({ failure, refusal, decision = refusal }) {
      if (failure) {
        // An envelope that is refused takes no step of its own.
        const at = new Date().toISOString();
        const last = events.findLast(({ kind }) => kind === 'failure');
        const error = { name: last?.error?.name ?? 'Error', code: failure.kind };
        if (last) last.error = error;
        else events.push({ kind: 'failure', phase: 'execute', at, sequence: events.length + 1, error });
      }
      return (finish ?? begin())({ outcome: decision?.outcome, events });
    },
  };
}
