import type { Diagnostic, InvocationSummary } from '../../../generated/types.ts';
import type { Reporter } from '../../base/trace/types.ts';

/** Why each route of one epoch failed, where its last run on a surface did. */
export interface Faults {
  record(summary: InvocationSummary): void;
  of(epochId: string | undefined): Diagnostic[];
}

const requestCodes: readonly string[] = ['AB4313', 'AB5058', 'AB5222', 'AB8233', 'AB8239'];

/** Bad input, or a surface that the route lacks, tells nothing of the plugin either way. */
function isAboutRequest({ code, sourcePath }: Diagnostic): boolean {
  return requestCodes.includes(code) || (code === 'AB8251' && !sourcePath);
}

export function createFaults(reporter: Reporter): Faults {
  const byRun = new Map<string, Diagnostic[]>();
  let ownEpochId: string | undefined;
  return {
    record({ epochId, routeId, surface, status, diagnostics }) {
      // A unit render runs the source, and not the epoch.
      if (status === 'cancelled' || surface.kind === 'unit-render' || diagnostics.some(isAboutRequest))
        return;
      if (epochId !== ownEpochId) byRun.clear();
      ownEpochId = epochId;
      const key = JSON.stringify([routeId, surface.kind, surface.kind === 'event' && surface.host]);
      if (status === 'failed') byRun.set(key, diagnostics);
      else if (!byRun.delete(key)) return;
      reporter.event({ type: 'route.faults', epochId, payload: { routeId } });
    },
    of: (epochId) => (epochId === ownEpochId ? [...byRun.values()].flat() : []),
  };
}
