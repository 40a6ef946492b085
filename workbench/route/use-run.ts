import { useMutation } from '@tanstack/react-query';
import { useCallback, useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { Client, Diagnostic, InvocationRequest, Leaf, Refusal } from '../../client/browser.ts';
import { useConnection } from '../connection/connection.ts';
import { failureOf } from '../connection/failure.ts';
import { batched, useStreaming } from '../connection/streaming.ts';
import { advance, type LiveRun } from './live-run.ts';

const frameMs = 16;
/** One for each host. An address that names more would take all of the browser's connections. */
const maxCompared = 3;

/** Follows a run that is live or recorded: the stream replays what is retained, and ends with the envelope. */
async function follow(
  client: Client,
  id: string,
  signal: AbortSignal,
  show: (run: LiveRun) => void,
): Promise<void> {
  let run: LiveRun = { id, phase: 'running' };
  const showSoon = batched(() => show(run), frameMs, signal);
  for await (const { data, error } of client.stream('/api/routes/invocations/{invocationId}/stream', {
    params: { path: { invocationId: id } },
    signal,
    onConnection: showSoon,
  })) {
    run = error ? { id, phase: 'refused', refusal: error.diagnostic } : advance(run, data);
    showSoon();
  }
  if (!signal.aborted) show(run);
}

const idsIn = (list: string): string[] => [...new Set(list.split(',').filter(Boolean))].slice(0, maxCompared);

function useLiveRuns(list: string): LiveRun[] {
  const { client } = useConnection();
  const [shown, setShown] = useState<LiveRun[]>([]);
  const followAll = useCallback(
    async (signal: AbortSignal): Promise<void> => {
      const ids = idsIn(list);
      // A page that comes back into view reads the stream again, and must not take back an ending meanwhile.
      const show = (run: LiveRun): void =>
        setShown((last) =>
          last.some(({ id, phase }) => id === run.id && phase === 'ended')
            ? last
            : [...last.filter(({ id }) => id !== run.id && ids.includes(id)), run],
        );
      await Promise.all(ids.map((id) => follow(client, id, signal, show)));
    },
    [client, list],
  );
  useStreaming(followAll);
  return idsIn(list).map((id) => shown.find((run) => run.id === id) ?? { id, phase: 'loading' });
}

export interface RunControls {
  /** One run, or one for each host that is compared. */
  runs: LiveRun[];
  isComparison: boolean;
  isBusy: boolean;
  /** Why the last Run or Cancel was turned down. */
  failure: Diagnostic | undefined;
  start: (requests: InvocationRequest[], isComparison: boolean) => void;
  cancel: () => void;
}

/** The runs that a leaf shows are those that the URL names, so a refresh or a link finds them again. */
export function useRun(leaf: Leaf): RunControls {
  const { api, client, lastRuns } = useConnection();
  const [search, setSearch] = useSearchParams();
  const isComparison = search.has('compare');
  const runs = useLiveRuns(search.get(isComparison ? 'compare' : 'invocation') ?? '');
  const creation = useMutation<string[], Refusal | Error, InvocationRequest[]>({
    mutationFn(requests) {
      // Shared, so that Trace groups the runs of one comparison.
      const correlationId = crypto.randomUUID();
      return Promise.all(
        requests.map(async (request) => {
          const body = { ...request, stream: true, correlationId };
          const { data, error } = await client.POST('/api/routes/invocations', { body });
          if (!data) throw error;
          return data.invocation.id;
        }),
      );
    },
  });
  const cancellation = api.useMutation('post', '/api/routes/invocations/{invocationId}/cancel');
  const running = runs.filter(({ phase }) => phase === 'running');
  const query = runs.some(({ phase }) => phase !== 'refused') ? String(search) : undefined;

  useEffect(() => {
    if (query) lastRuns.set(leaf.key, query);
    else lastRuns.delete(leaf.key);
  }, [lastRuns, leaf.key, query]);

  return {
    runs,
    isComparison,
    isBusy: creation.isPending || running.length > 0 || runs.some(({ phase }) => phase === 'loading'),
    // A run that ended just before Cancel reached it needs no complaint.
    failure: failureOf(creation.error ?? (running.length > 0 ? cancellation.error : null)),
    start(requests, compares) {
      cancellation.reset();
      creation.mutate(requests, {
        onSuccess: (ids) =>
          setSearch({ [compares ? 'compare' : 'invocation']: ids.join() }, { replace: true }),
      });
    },
    cancel() {
      for (const { id } of running) cancellation.mutate({ params: { path: { invocationId: id } } });
    },
  };
}
