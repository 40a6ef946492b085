import type { AppsHandlers } from '../../../generated/handlers.ts';
import type { Services } from './services.ts';

export function appHandlers({ apps }: Pick<Services, 'apps'>): AppsHandlers {
  return {
    listAppLaunches: async ({ params }) => ({ status: 200, body: await apps.launches(params.serverName) }),
    openApp: async ({ params, body }) => ({ status: 201, body: await apps.open(params.sessionId, body) }),
    openWebApp: async ({ params, body }) => ({
      status: 201,
      body: await apps.openWeb(params.serverName, params.appName, body),
    }),
    streamApp: ({ params, query, signal }) => ({
      status: 200,
      body: apps.get(params.bindingId).follow(query.after, signal),
    }),
    sendAppMessage: async ({ params, body }) => ({
      status: 200,
      body: await apps.get(params.bindingId).receive(body.message),
    }),
    setAppHostContext: async ({ params, body }) => ({
      status: 200,
      body: await apps.get(params.bindingId).setHost(body.host),
    }),
    listAppChallenges: ({ params }) => ({
      status: 200,
      body: { challenges: apps.get(params.bindingId).challenges() },
    }),
    decideAppChallenge: async ({ params, body }) => ({
      status: 200,
      body: await apps.get(params.bindingId).decide(body.challengeId, body.approved),
    }),
    cancelAppCall: async ({ params }) => ({
      status: 200,
      body: await apps.get(params.bindingId).cancelCall(),
    }),
    closeApp: async ({ params }) => ({ status: 200, body: await apps.get(params.bindingId).close() }),
    deleteApp({ params }) {
      apps.get(params.bindingId).end('requested');
      return { status: 204, body: undefined };
    },
  };
}
