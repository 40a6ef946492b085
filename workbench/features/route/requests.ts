import type { InvocationRequest, InvocationSummary } from '../../../client/browser.ts';

/** The request that repeats a run, in the same folder. Only a project fixture's files and expectation need its name. */
export function requestOf(run: InvocationSummary): InvocationRequest {
  const { routeId, surface, input, fixtureId, fixtureStatus, workspace } = run;
  if (fixtureStatus) return { routeId, fixtureId };
  return {
    routeId,
    surface: surface.kind === 'event' ? { kind: 'event', host: surface.host } : surface,
    input,
    ...(workspace?.id && { workspaceId: workspace.id }),
  };
}

/** A build came between the request and its run. */
export const superseded = 'AB8239';

/** The source does not build, and the request did not ask for the last good build. */
export const unbuilt = 'AB8257';

/** Whether a run says nothing about its build, and so is no ground for a comparison. */
export const isCutShort = ({ status, diagnostics }: InvocationSummary): boolean =>
  status === 'cancelled' || diagnostics.some(({ code }) => code === superseded);
