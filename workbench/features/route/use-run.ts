import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useSearch } from 'wouter/use-browser-location';
import type { Diagnostic, InvocationRequest, Leaf, Refusal } from '../../../client/browser.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { useApplication, useStatus } from '../../shared/connection/project.ts';
import type { LiveRun } from '../../shared/runs/live-run.ts';
import { replaceParams } from '../../ui/address.ts';
import { sameJson } from '../../ui/json.ts';
import { useStored } from '../../ui/stored.ts';
import { isCutShort, requestOf, superseded, unbuilt } from './requests.ts';
import { useLiveRuns } from './use-live-runs.ts';

interface Batch {
  requests: InvocationRequest[];
  isComparison: boolean;
}

export interface RunControls {
  /** One run, or one for each host that is compared. */
  runs: LiveRun[];
  isComparison: boolean;
  /** Whether the source does not build, so that a run is of the last good build. */
  isStale: boolean;
  isBusy: boolean;
  /** Whether the runs on show were started by a save. */
  isAutomatic: boolean;
  /** What was run for the result on show or, without one, what this browser last ran. */
  last: Batch | undefined;
  /** Why the last Run or Cancel was turned down. */
  failure: Diagnostic | undefined;
  start: (requests: InvocationRequest[], isComparison: boolean) => void;
  cancel: () => void;
}

/**
 * The runs that a leaf shows are those that the URL names, so a refresh or a link finds them again.
 * There, `since` names the same requests' runs on an earlier build, and `against` any other run.
 */
export function useRun(leaf: Leaf): RunControls {
  const { api, client, lastRuns } = useConnection();
  const { application } = useApplication();
  const epochId = application?.epochId;
  const isStale = application?.state === 'stale';
  const search = new URLSearchParams(useSearch());
  const [kept, keep] = useStored(`last-run:${useStatus()?.name}:${leaf.key}`);
  const [automaticId, setAutomaticId] = useState<string>();
  const isComparison = search.has('compare');
  const runs = useLiveRuns(search.get(isComparison ? 'compare' : 'invocation') ?? '');

  const creation = useMutation<{ ids: string[]; refusal?: Refusal }, Error, InvocationRequest[]>({
    async mutationFn(requests) {
      // Shared, so that Trace groups the runs of one comparison.
      const correlationId = crypto.randomUUID();
      const answers = await Promise.all(
        requests.map((request) =>
          client.POST('/api/routes/invocations', {
            body: {
              ...request,
              stream: true,
              waitsForAnswers: true,
              correlationId,
              ...(isStale && { lastGood: true }),
            },
          }),
        ),
      );
      // One host's refusal must not hide the runs that did start.
      return {
        ids: answers.flatMap(({ data }) => data?.invocation.id ?? []),
        refusal: answers.find(({ error }) => error)?.error,
      };
    },
  });
  const cancellation = api.useMutation('post', '/api/routes/invocations/{invocationId}/cancel');
  const running = runs.filter(({ phase }) => phase === 'running');
  const query = runs.some(({ phase }) => phase !== 'refused') ? String(search) : undefined;

  useEffect(() => {
    if (query) lastRuns.set(leaf.key, query);
    else lastRuns.delete(leaf.key);
  }, [lastRuns, leaf.key, query]);

  const ended = runs.flatMap(({ invocation }) =>
    invocation && invocation.routeId === leaf.routeId ? invocation : [],
  );
  const shown = ended.length > 0 ? { requests: ended.map(requestOf), isComparison } : undefined;

  function baselineFor(requests: InvocationRequest[]): string | undefined {
    if (!sameJson(shown?.requests, requests)) return undefined;
    if (ended.some(isCutShort)) return search.get('since') ?? undefined;
    return ended[0]?.epochId === epochId ? undefined : ended.map(({ id }) => id).join();
  }

  // A refused rerun is followed by one on the newer build, and a run that ended just before Cancel needs no complaint.
  const refusal = creation.data?.refusal;
  const isMoot =
    refusal?.diagnostic.code === superseded || (refusal?.diagnostic.code === unbuilt && !isStale);
  const failure = failureOf(
    creation.error ?? (isMoot ? undefined : refusal) ?? (running.length > 0 ? cancellation.error : null),
  );
  return {
    runs,
    isComparison,
    isStale,
    isBusy: creation.isPending || running.length > 0 || runs.some(({ phase }) => phase === 'loading'),
    isAutomatic: automaticId !== undefined && automaticId === runs[0]?.id,
    last: shown ?? (kept === undefined ? undefined : JSON.parse(kept)),
    failure,
    start(requests, compares) {
      const unpinned = requests.map(({ epochId: _epochId, ...request }) => request);
      const since = baselineFor(unpinned);
      // A workspace's id expires, and the input must not be rerun in another folder, so such a run is not kept.
      const canKeep = unpinned.every(({ workspaceId }) => !workspaceId);
      keep(
        canKeep ? JSON.stringify({ requests: unpinned, isComparison: compares } satisfies Batch) : undefined,
      );
      cancellation.reset();
      creation.mutate(requests, {
        onSuccess({ ids }) {
          if (ids.length === 0) return;
          if (requests[0]?.epochId) setAutomaticId(ids[0]);
          replaceParams({ [compares ? 'compare' : 'invocation']: ids.join(), since }, ['tab', 'capture']);
        },
      });
    },
    cancel() {
      for (const { id } of running) cancellation.mutate({ params: { path: { invocationId: id } } });
    },
  };
}
