import { useEffect, useState } from 'react';
import type { McpCatalog, McpSession } from '../../../client/browser.ts';
import { type Answer, answerOf } from '../../shared/connection/answers.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import type { Live } from './use-session.ts';

/**
 * Lists when the server opens, and when it says that a list has changed. It is not a query, since every
 * build repeats those, and an MCP session stays on its own build.
 */
export function useCatalog({ params, feed }: Live, { connection }: McpSession): Answer<McpCatalog> {
  const { client } = useConnection();
  const [catalog, setCatalog] = useState<Answer<McpCatalog>>({});
  const changed = feed.items.findLast(
    (entry) => entry.kind === 'frame' && String(entry.message.method).endsWith('/list_changed'),
  );
  const version = connection.state === 'open' && `after ${changed?.sequence}`;
  useEffect(() => {
    if (!version) return;
    let isLatest = true;
    void answerOf(client.GET('/api/mcp/sessions/{sessionId}/catalog', { params })).then(
      (answer) => isLatest && setCatalog(({ data }) => ({ data, ...answer })),
    );
    return () => {
      isLatest = false;
    };
  }, [client, params, version]);
  return catalog;
}
