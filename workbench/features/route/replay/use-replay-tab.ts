import { useState } from 'react';
import type { RouteId } from '../../../../client/browser.ts';
import { useConnection } from '../../../shared/connection/connection.ts';
import type { LiveRun } from '../../../shared/runs/live-run.ts';
import { useAddress } from '../../../ui/address.ts';
import { sameJson } from '../../../ui/json.ts';
import { hostOf } from '../choices.ts';
import type { RunControls } from '../use-run.ts';

export interface ReplayTab {
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
}

/** An address that names a capture opens the tab. */
export function useReplayTab(): ReplayTab {
  const address = useAddress();
  const hasCapture = address.get('capture') !== '';
  const [isChosen, setChosen] = useState(false);
  return {
    isOpen: isChosen || hasCapture,
    setOpen(isOpen) {
      setChosen(isOpen);
      if (!isOpen && hasCapture) address.set({ capture: '' });
    },
  };
}

/** While a captured event is on show, the only runs to show beside it, or to repeat, are those of that event. */
export function useCapturedRuns(routeId: RouteId, controls: RunControls): RunControls {
  const executionId = useAddress().get('capture');
  const { api } = useConnection();
  const list = api.useQuery(
    'get',
    '/api/captures',
    { params: { query: { routeId } } },
    { enabled: executionId !== '' },
  );
  const enabled = list.data?.captures.some((capture) => capture.executionId === executionId) === true;
  const { data } = api.useQuery(
    'get',
    '/api/captures/{executionId}',
    { params: { path: { executionId } } },
    { enabled },
  );
  if (!executionId) return controls;
  const isOfAnother = ({ invocation }: LiveRun): boolean =>
    invocation !== undefined &&
    !(hostOf(invocation.surface) === data?.capture.host && sameJson(invocation.input, data?.envelope));
  const isOwn = controls.runs.length > 0 && !controls.runs.some(isOfAnother);
  return isOwn ? controls : { ...controls, runs: [], isComparison: false, last: undefined };
}
