import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function sessionHandlers({ sessions }: Services): ServerHandlers<'Sessions'> {
  return {
    listHostSessions: () => sessions.list(),
    launchHostSession: async ({ body }) => ({ session: await sessions.launch(body) }),
    getHostSession: ({ params }) => ({ session: sessions.get(params.sessionId).session }),
    deleteHostSession: ({ params }) => sessions.delete(params.sessionId),
    writeHostSession: ({ params, body }) => sessions.get(params.sessionId).write(body.data),
    resizeHostSession: ({ params, body }) => sessions.get(params.sessionId).resize(body),
    terminateHostSession: async ({ params }) => ({
      session: await sessions.get(params.sessionId).terminate(),
    }),
    restartHostSession: async ({ params, body }) => ({
      session: await sessions.restart(params.sessionId, body),
    }),
    streamHostSession: ({ params, signal }) => sessions.get(params.sessionId).follow(signal),
  };
}
