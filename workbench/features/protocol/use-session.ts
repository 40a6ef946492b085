import { useMemo, useState } from 'react';
import type {
  Diagnostic,
  McpOperation,
  McpOperationResponse,
  McpSession,
  McpSessionEntry,
} from '../../../client/browser.ts';
import { answerOf, dataOf, useConnection } from '../../shared/connection/connection.ts';
import { type Feed, type FeedSource, useFeed } from '../../shared/feed/use-feed.ts';

export interface Outcome {
  requestId: string;
  /** The task whose result it waits for. */
  taskId?: string;
  response?: McpOperationResponse;
  failure?: Diagnostic;
}

export interface Live {
  session: McpSession | undefined;
  params: { path: { sessionId: string } };
  feed: Feed<McpSessionEntry>;
  /** The last request that was sent under each name. It is running until it has a response or a failure. */
  outcomes: ReadonlyMap<string, Outcome>;
  send(name: string, operation: McpOperation): Promise<McpOperationResponse | undefined>;
  cancel(requestId: string): void;
}

export const isRunning = (outcome: Outcome | undefined): boolean =>
  outcome !== undefined && !outcome.response && !outcome.failure;

export function useSession(sessionId: string): Live {
  const { api, client } = useConnection();
  const { mutate: cancel } = api.useMutation('post', '/api/mcp/sessions/{sessionId}/cancel');
  const params = useMemo(() => ({ path: { sessionId } }), [sessionId]);
  const [session, setSession] = useState<McpSession>();
  const [outcomes, setOutcomes] = useState<Live['outcomes']>(new Map());
  const source = useMemo<FeedSource<McpSessionEntry>>(
    () => ({
      limit: 4096,
      async open(client, signal) {
        const kept = await dataOf(client.GET('/api/mcp/sessions/{sessionId}/trace', { params, signal }));
        // The entry that last described the session may have been dropped.
        const { data: now } = await client.GET('/api/mcp/sessions/{sessionId}', { params, signal });
        setSession(now?.session);
        const following = { params: { ...params, query: { after: kept.latestSequence } }, signal };
        return [kept.entries, client.stream('/api/mcp/sessions/{sessionId}/stream', following)];
      },
      onArrival: (entry) => entry.kind === 'session' && setSession(entry.session),
    }),
    [params],
  );
  async function send(name: string, operation: McpOperation): Promise<McpOperationResponse | undefined> {
    const requestId = crypto.randomUUID();
    const taskId = operation.operation === 'tasks/result' ? operation.taskId : undefined;
    setOutcomes((last) => new Map(last).set(name, { requestId, taskId }));
    const body = { ...operation, requestId, correlationId: requestId };
    const { data: response, failure } = await answerOf(
      client.POST('/api/mcp/sessions/{sessionId}/operations', { params, body }),
    );
    setOutcomes((last) =>
      last.get(name)?.requestId === requestId
        ? new Map(last).set(name, { requestId, response, failure })
        : last,
    );
    return response;
  }
  return {
    session,
    params,
    feed: useFeed(source),
    outcomes,
    send,
    cancel: (requestId) => cancel({ params, body: { requestId } }),
  };
}

/** Of a view that is drawn once the session is known. */
export interface SessionProps {
  live: Live;
  session: McpSession;
}
