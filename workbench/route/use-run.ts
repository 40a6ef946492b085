import { useCallback, useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { Diagnostic, InvocationRequest, Leaf } from '../../client/browser.ts';
import { useConnection } from '../connection/connection.ts';
import { failureOf } from '../connection/failure.ts';
import { batched, useStreaming } from '../connection/streaming.ts';
import { advance, type LiveRun } from './live-run.ts';

const frameMs = 16;

/** Follows a run that is live or recorded: the stream replays what is retained, and ends with the envelope. */
function useLiveRun(id: string | undefined): LiveRun | undefined {
  const { client } = useConnection();
  const [shown, setShown] = useState<LiveRun>();
  const follow = useCallback(
    async (signal: AbortSignal): Promise<void> => {
      if (!id) return;
      let run: LiveRun = { id, phase: 'running' };
      // A page that comes back into view reads the stream again, and must not take back an ending meanwhile.
      const show = (): void => setShown((last) => (last?.id === id && last.phase === 'ended' ? last : run));
      const showSoon = batched(show, frameMs, signal);
      const params = { path: { invocationId: id } };
      for await (const { data, error } of client.stream('/api/routes/invocations/{invocationId}/stream', {
        params,
        signal,
        onConnection: showSoon,
      })) {
        run = error ? { id, phase: 'refused', refusal: error.diagnostic } : advance(run, data);
        showSoon();
      }
      if (!signal.aborted) show();
    },
    [client, id],
  );
  useStreaming(follow);
  if (!id) return undefined;
  return shown?.id === id ? shown : { id, phase: 'loading' };
}

export interface RunControls {
  run: LiveRun | undefined;
  isBusy: boolean;
  /** Why the last Run or Cancel was turned down. */
  failure: Diagnostic | undefined;
  start: (request: InvocationRequest) => void;
  cancel: () => void;
}

/** The run that a leaf shows is the one that the URL names, so a refresh or a link finds it again. */
export function useRun(leaf: Leaf): RunControls {
  const { api, lastRuns } = useConnection();
  const [search, setSearch] = useSearchParams();
  const id = search.get('invocation') || undefined;
  const run = useLiveRun(id);
  const creation = api.useMutation('post', '/api/routes/invocations');
  const cancellation = api.useMutation('post', '/api/routes/invocations/{invocationId}/cancel');
  const isRunning = run?.phase === 'running';
  const isKnown = run !== undefined && run.phase !== 'refused';

  useEffect(() => {
    if (id && isKnown) lastRuns.set(leaf.key, id);
    else lastRuns.delete(leaf.key);
  }, [lastRuns, leaf.key, id, isKnown]);

  return {
    run,
    isBusy: creation.isPending || isRunning || run?.phase === 'loading',
    // A run that ended just before Cancel reached it needs no complaint.
    failure: failureOf(creation.error ?? (isRunning ? cancellation.error : null)),
    start(request) {
      cancellation.reset();
      creation.mutate(
        { body: { ...request, stream: true, correlationId: crypto.randomUUID() } },
        { onSuccess: ({ invocation }) => setSearch({ invocation: invocation.id }, { replace: true }) },
      );
    },
    cancel() {
      if (id) cancellation.mutate({ params: { path: { invocationId: id } } });
    },
  };
}
