import type { SessionsHandlers } from '../../../generated/handlers.ts';
import type { Services } from './services.ts';

export function sessionHandlers({ sessions }: Services): SessionsHandlers {
  const done = { status: 204, body: undefined } as const;
  return {
    listHostSessions: async () => ({ status: 200, body: await sessions.list() }),
    launchHostSession: async ({ body }) => ({ status: 201, body: { session: await sessions.launch(body) } }),
    getHostSession: ({ params }) => ({
      status: 200,
      body: { session: sessions.get(params.sessionId).session },
    }),
    deleteHostSession({ params }) {
      sessions.delete(params.sessionId);
      return done;
    },
    writeHostSession({ params, body }) {
      sessions.get(params.sessionId).write(body.data);
      return done;
    },
    resizeHostSession({ params, body }) {
      sessions.get(params.sessionId).resize(body);
      return done;
    },
    terminateHostSession: async ({ params }) => ({
      status: 200,
      body: { session: await sessions.get(params.sessionId).terminate() },
    }),
    restartHostSession: async ({ params, body }) => ({
      status: 201,
      body: { session: await sessions.restart(params.sessionId, body) },
    }),
    streamHostSession: ({ params, signal }) => ({
      status: 200,
      body: sessions.get(params.sessionId).follow(signal),
    }),
  };
}
