import { useEffect, useRef, useState } from 'react';
import type { Leaf } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { useApplication, useStatus } from '../../shared/connection/project.ts';
import { useStored } from '../../ui/stored.ts';
import { isCutShort } from './requests.ts';
import type { RunControls } from './use-run.ts';

export interface Rerun {
  isOn: boolean;
  /** Whether the tool's hints say that a run changes nothing. */
  isReadOnly: boolean;
  toggle: () => void;
}

function useIsRemote({ server = '' }: Leaf): boolean {
  const leaves = useApplication().application?.leaves;
  // Only a server without compiled routes has a source of its own, and a listing.
  const enabled = leaves?.some(({ key, source }) => key === `server:${server}` && source) === true;
  const request = { params: { path: { serverName: server } } };
  const { data } = useConnection().api.useQuery('get', '/api/mcp/servers/{serverName}/listing', request, {
    enabled,
  });
  return enabled && data?.listing.url !== undefined;
}

/** Repeats the last run on each epoch that is published while the route is open. */
export function useRerun(leaf: Leaf, controls: RunControls): Rerun {
  // The leaf and this id come from one answer, so the hint is that of the build that will run.
  const epochId = useApplication().application?.epochId;
  const { last, runs, isBusy } = controls;
  // Saving a file must not contact a remote server unasked.
  const isRemote = useIsRemote(leaf);
  const [request] = last?.requests ?? [];
  const surface = request?.surface ?? leaf.fixtures?.find(({ id }) => id === request?.fixtureId)?.surface;
  // A unit render runs the live source, which may have lost the hint since that build.
  const isReadOnly =
    leaf.kind === 'tool' &&
    !isRemote &&
    leaf.annotations?.readOnlyHint === true &&
    !leaf.annotations.destructiveHint &&
    surface?.kind !== 'unit-render';
  const [declined, setDeclined] = useStored(`rerun-off:${useStatus()?.name}:${leaf.key}`);
  // Never stored, so that consent to repeat side effects ends when the route is left.
  const [isAllowed, setAllowed] = useState(false);
  const isOn = isReadOnly ? declined === undefined : isAllowed;
  const seen = useRef(epochId);
  const cancelledId = useRef<string>(undefined);

  useEffect(() => {
    if (seen.current === epochId || document.hidden) return;
    if (isOn && isBusy) {
      // Saves that come during a run become one rerun after it. A rerun that hangs must not hold up its own fix.
      const stale = runs.find(({ phase }) => phase === 'running');
      if (stale && isReadOnly && controls.isAutomatic && cancelledId.current !== stale.id) {
        cancelledId.current = stale.id;
        controls.cancel();
      }
      return;
    }
    seen.current = epochId;
    const isCurrent = runs.some(({ invocation: run }) => run && run.epochId === epochId && !isCutShort(run));
    if (!isOn || !last || isCurrent) return;
    // With the epoch named, the server refuses to run a later build, whose hint this page has not seen.
    controls.start(
      last.requests.map((request) => ({ ...request, epochId })),
      last.isComparison,
    );
  });

  return {
    isOn,
    isReadOnly,
    toggle() {
      setAllowed(!isReadOnly && !isOn);
      if (isReadOnly) setDeclined(isOn ? 'true' : undefined);
    },
  };
}
