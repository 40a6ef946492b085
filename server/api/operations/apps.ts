import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function appHandlers({ apps }: Pick<Services, 'apps'>): ServerHandlers<'Apps'> {
  return {
    listAppLaunches: ({ params }) => apps.launches(params.serverName),
    openApp: ({ params, body }) => apps.open(params.sessionId, body),
    openWebApp: ({ params, body }) => apps.openWeb(params.serverName, params.appName, body),
    streamApp: ({ params, query, signal }) => apps.get(params.bindingId).follow(query.after, signal),
    sendAppMessage: ({ params, body }) => apps.get(params.bindingId).receive(body.message),
    setAppHostContext: ({ params, body }) => apps.get(params.bindingId).setHost(body.host),
    listAppChallenges: ({ params }) => ({ challenges: apps.get(params.bindingId).challenges() }),
    decideAppChallenge: ({ params, body }) => apps.get(params.bindingId).decide(body),
    revokeAppGrants: ({ params }) => apps.get(params.bindingId).revoke(),
    cancelAppCall: ({ params }) => apps.get(params.bindingId).cancelCall(),
    closeApp: ({ params }) => apps.get(params.bindingId).close(),
    deleteApp({ params }) {
      apps.get(params.bindingId).end('requested');
    },
  };
}
