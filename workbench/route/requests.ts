import type { InvocationRequest, InvocationSummary } from '../../client/browser.ts';

/** The request that repeats a run. It names no fixture, since that may have been edited or removed. */
export function requestOf({ routeId, surface, input }: InvocationSummary): InvocationRequest {
  return {
    routeId,
    surface: surface.kind === 'event' ? { kind: 'event', host: surface.host } : surface,
    input,
  };
}

/** A build came between the request and its run. */
export const superseded = 'AB8239';

/** Whether a run says nothing about its build, and so is no ground for a comparison. */
export const isCutShort = ({ status, diagnostics }: InvocationSummary): boolean =>
  status === 'cancelled' || diagnostics.some(({ code }) => code === superseded);
