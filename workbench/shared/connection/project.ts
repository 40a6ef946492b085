import type {
  Application,
  Diagnostic,
  EpochFileContent,
  ProjectEventMessage,
  ProjectStatus,
} from '../../../client/browser.ts';
import { type Answer, failureOf, useConnection } from './connection.ts';
import { rereading, useStreaming } from './streaming.ts';

const staleEvents = new Set<ProjectEventMessage['type']>([
  'build.started',
  'artifact.status',
  'fixtures.changed',
  'check.finished',
  'dev.contract.status',
  'dev.host.sync',
  'server.listing',
  'proxy.faults',
  'route.faults',
  'replay.gap',
]);

export function useStatus(): ProjectStatus | undefined {
  return useConnection().api.useQuery('get', '/api/project/status').data?.status;
}

export function useApplication(): { application: Application | undefined; failure: Diagnostic | undefined } {
  const { data, error } = useConnection().api.useQuery('get', '/api/application');
  return { application: data?.application, failure: failureOf(error) };
}

/** Keeps every query current with the build, and says when the server has gone. */
export function useProjectEvents(onLost: () => void): void {
  const { client, queries } = useConnection();
  useStreaming(client, async (signal) => {
    const refresh = rereading(queries, 10, signal);
    const lost = new AbortController();
    const events = client.stream('/api/project/events', {
      signal: AbortSignal.any([signal, lost.signal]),
      onConnection: ({ state }) => state !== 'open' && lost.abort(),
    });
    for await (const { data } of events) if (data && staleEvents.has(data.type)) refresh();
    if (!signal.aborted) onLost();
  });
}

/** An epoch never changes, so a rebuild is no reason to ask for it again. */
export const immutable = {
  staleTime: ({ state }: { state: { data: unknown } }): 'static' | number =>
    state.data ? 'static' : Infinity,
  gcTime: 30_000,
};

/** Without a path there is nothing to wait for. */
export function useEpochFile(
  epochId: string,
  path?: string,
): Answer<EpochFileContent> & { isLoading: boolean } {
  const { data, error, isPending } = useConnection().api.useQuery(
    'get',
    '/api/artifacts/epochs/{epochId}/file',
    { params: { path: { epochId }, query: { path: path ?? '' } } },
    { ...immutable, enabled: path !== undefined },
  );
  return { data, failure: failureOf(error), isLoading: path !== undefined && isPending };
}
