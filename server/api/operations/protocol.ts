import type { ProtocolHandlers } from '../../../generated/handlers.ts';
import { checkCursor } from './cursor.ts';
import type { Services } from './services.ts';

export function protocolHandlers({ mcpSessions }: Services): ProtocolHandlers {
  const { get, inspector } = mcpSessions;
  return {
    listMcpSessions: () => ({ status: 200, body: mcpSessions.list() }),
    async openMcpSession({ body, signal }) {
      const session = await mcpSessions.open(body);
      // Nobody is left to learn its id.
      if (signal.aborted) await session.close();
      return { status: 201, body: { session: session.describe() } };
    },
    getMcpSession: ({ params }) => ({ status: 200, body: { session: get(params.sessionId).describe() } }),
    async closeMcpSession({ params }) {
      await get(params.sessionId).close();
      return { status: 204, body: undefined };
    },
    getMcpConnection: ({ params }) => ({
      status: 200,
      body: { connection: get(params.sessionId).describe().connection },
    }),
    getMcpCatalog: async ({ params, signal }) => ({
      status: 200,
      body: await get(params.sessionId).catalog(signal),
    }),
    getMcpConfig: ({ params }) => ({ status: 200, body: { config: get(params.sessionId).config() } }),
    replayMcpSession({ params, query }) {
      const { log } = get(params.sessionId);
      const { items, gap } = log.replay(checkCursor(query.after, log, 'AB8017'));
      return { status: 200, body: { entries: items, latestSequence: log.latest(), gap } };
    },
    streamMcpSession({ params, query, signal }) {
      const session = get(params.sessionId);
      return { status: 200, body: session.follow(checkCursor(query.after, session.log, 'AB8017'), signal) };
    },
    async restartMcpSession({ params, body }) {
      const session = get(params.sessionId);
      await session.restart(body.revision);
      return { status: 200, body: { session: session.describe() } };
    },
    cancelMcpOperation: ({ params, body }) => ({
      status: 200,
      body: { accepted: get(params.sessionId).cancel(body.requestId) },
    }),
    runMcpOperation: async ({ params, body, signal }) => ({
      status: 200,
      body: await get(params.sessionId).operate(body, signal),
    }),
    getInspectorStatus: () => ({ status: 200, body: { status: inspector.status() } }),
    async launchInspector({ body: { sessionId } }) {
      const status = await inspector.launch(sessionId === undefined ? undefined : get(sessionId));
      return { status: 200, body: { status } };
    },
    answerMcpQuestion: async ({ params, body }) => ({
      status: 200,
      body: { accepted: await get(params.sessionId).answer(body) },
    }),
  };
}
