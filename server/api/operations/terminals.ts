import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function terminalHandlers({ terminals }: Services): ServerHandlers<'Sessions'> {
  return {
    listHostSessions: () => terminals.list(),
    launchHostSession: async ({ body }) => ({ session: await terminals.launch(body) }),
    getHostSession: ({ params }) => ({ session: terminals.get(params.sessionId).session }),
    deleteHostSession: ({ params }) => terminals.delete(params.sessionId),
    writeHostSession: ({ params, body }) => terminals.get(params.sessionId).write(body.data),
    resizeHostSession: ({ params, body }) => terminals.get(params.sessionId).resize(body),
    terminateHostSession: async ({ params }) => ({
      session: await terminals.get(params.sessionId).terminate(),
    }),
    restartHostSession: async ({ params, body }) => ({
      session: await terminals.restart(params.sessionId, body),
    }),
    streamHostSession: ({ params, signal }) => terminals.get(params.sessionId).follow(signal),
  };
}
