import type { Application, Diagnostic, ProjectEventMessage, ProjectStatus } from '../../../client/browser.ts';
import { failureOf } from './answers.ts';
import { useConnection } from './connection.ts';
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
