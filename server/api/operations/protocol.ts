import type { ServerHandlers } from './dispatch.ts';
import { checkCursor } from './records.ts';
import type { Services } from './services.ts';

export function protocolHandlers({ mcpSessions }: Services): ServerHandlers<'Protocol'> {
  const { get, inspector } = mcpSessions;
  return {
    listMcpSessions: () => mcpSessions.list(),
    async openMcpSession({ body, signal }) {
      const session = await mcpSessions.open(body);
      // Nobody is left to learn its id.
      if (signal.aborted) await session.close();
      return { session: session.describe() };
    },
    getMcpSession: ({ params }) => ({ session: get(params.sessionId).describe() }),
    async closeMcpSession({ params }) {
      await get(params.sessionId).close();
    },
    getMcpConnection: ({ params }) => ({ connection: get(params.sessionId).describe().connection }),
    getMcpCatalog: ({ params, signal }) => get(params.sessionId).catalog(signal),
    getMcpConfig: ({ params }) => ({ config: get(params.sessionId).config() }),
    replayMcpSession({ params, query }) {
      const { log } = get(params.sessionId);
      const { items, gap } = log.replay(checkCursor(query.after, log, 'AB8017'));
      return { entries: items, latestSequence: log.latest(), gap };
    },
    streamMcpSession({ params, query, signal }) {
      const session = get(params.sessionId);
      return session.follow(checkCursor(query.after, session.log, 'AB8017'), signal);
    },
    async restartMcpSession({ params, body }) {
      const session = get(params.sessionId);
      await session.restart(body.revision);
      return { session: session.describe() };
    },
    cancelMcpOperation: ({ params, body }) => ({ accepted: get(params.sessionId).cancel(body.requestId) }),
    runMcpOperation: ({ params, body, signal }) => get(params.sessionId).operate(body, signal),
    getInspectorStatus: () => ({ status: inspector.status() }),
    async launchInspector({ body: { sessionId } }) {
      const status = await inspector.launch(sessionId === undefined ? undefined : get(sessionId));
      return { status };
    },
    answerMcpQuestion: async ({ params, body }) => ({ accepted: await get(params.sessionId).answer(body) }),
  };
}
