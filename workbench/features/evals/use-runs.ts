import { useEffect, useRef, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type {
  Diagnostic,
  EvalProgress,
  EvalRun,
  EvalRunDetail,
  EvalRunResponse,
  EvalSlot,
} from '../../../client/browser.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { batched, useStreaming } from '../../shared/connection/streaming.ts';
import { runHref } from './address.ts';
import { slotName } from './words.ts';

const progressMs = 100;
const detailMs = 1000;
const listKey = { queryKey: ['get', '/api/evals/runs'] };

/** Reads results again when one of the runs behind them has moved on. */
export function useResultsOf(
  runs: EvalRun[],
  refetch: (options: { cancelRefetch: boolean }) => unknown,
): void {
  const state = runs.map(({ id, status, progress }) => `${id} ${status} ${progress.finished}`).join();
  const isRunning = runs.some(({ status }) => status === 'running');
  const seen = useRef(state);
  useEffect(() => {
    // While a run goes on, a slow read may finish. After it ends, the read must be newer than its last sample.
    if (seen.current !== state) refetch({ cancelRefetch: !isRunning });
    seen.current = state;
  }, [state, isRunning, refetch]);
}

/** Options for a request that starts a run, which is then opened. */
export function useOpening(): { onSuccess: (started: EvalRunResponse) => void } {
  const { queries } = useConnection();
  return {
    onSuccess({ run }) {
      void queries.invalidateQueries(listKey);
      navigate(runHref(run.id));
    },
  };
}

export interface Live {
  progress: EvalProgress;
  underWay: EvalSlot[];
}

/** Counts come from the run's stream. Its samples and scorecard are larger, so they are read less often. */
export function useRun(runId: string): { detail?: EvalRunDetail; live?: Live; failure?: Diagnostic } {
  const { api, client, queries } = useConnection();
  const { data, error, refetch } = api.useQuery(
    'get',
    '/api/evals/runs/{runId}',
    { params: { path: { runId } } },
    { staleTime: 0, gcTime: 30_000 },
  );
  const [live, setLive] = useState<Live>();
  const isRunning = data?.run.status === 'running';

  useStreaming(isRunning && runId, async (signal) => {
    if (!isRunning) return;
    const underWay = new Map<string, EvalSlot>();
    let progress: EvalProgress;
    const draw = batched(() => setLive({ progress, underWay: [...underWay.values()] }), progressMs, signal);
    const read = batched(() => void refetch({ cancelRefetch: false }), detailMs, signal);
    const events = client.stream('/api/evals/runs/{runId}/stream', { params: { path: { runId } }, signal });
    for await (const { data: event } of events) {
      if (!event) break;
      progress = event.progress;
      if (event.slot) underWay.set(slotName(event.slot), event.slot);
      if (event.sample) {
        underWay.delete(slotName(event.sample.slot));
        read();
      }
      draw();
    }
    if (!signal.aborted) await Promise.all([refetch(), queries.invalidateQueries(listKey)]);
  });

  return { detail: data, live: isRunning ? live : undefined, failure: failureOf(error) };
}
