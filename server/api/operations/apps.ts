import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function appHandlers({ apps }: Pick<Services, 'apps'>): ServerHandlers<'Apps'> {
  return {
    listAppLaunches: async ({ params }) => await apps.launches(params.serverName),
    openApp: async ({ params, body }) => await apps.open(params.sessionId, body),
    openWebApp: async ({ params, body }) => await apps.openWeb(params.serverName, params.appName, body),
    streamApp: ({ params, query, signal }) => apps.get(params.bindingId).follow(query.after, signal),
    sendAppMessage: async ({ params, body }) => await apps.get(params.bindingId).receive(body.message),
    setAppHostContext: async ({ params, body }) => await apps.get(params.bindingId).setHost(body.host),
    listAppChallenges: ({ params }) => ({ challenges: apps.get(params.bindingId).challenges() }),
    decideAppChallenge: async ({ params, body }) =>
      await apps.get(params.bindingId).decide(body.challengeId, body.approved),
    cancelAppCall: async ({ params }) => await apps.get(params.bindingId).cancelCall(),
    closeApp: async ({ params }) => await apps.get(params.bindingId).close(),
    deleteApp({ params }) {
      apps.get(params.bindingId).end('requested');
    },
  };
}
