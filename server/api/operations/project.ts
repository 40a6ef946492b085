import { serialize as serializeCookie } from 'cookie';
import { ownCommand } from '../../../client/own-command.ts';
import type { ProjectHandlers } from '../../../generated/handlers.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { hostSummaries } from '../../hosts/index.ts';
import { checkCursor, eventCursor } from './cursor.ts';
import type { Services } from './services.ts';

export function projectHandlers({
  access,
  project,
  recorder: { events },
}: Pick<Services, 'access' | 'project' | 'recorder'>): ProjectHandlers {
  const { origin, devOrigins, instanceId, secrets } = access;
  return {
    async getSpec() {
      const spec = await import('../../../generated/openapi.json', { with: { type: 'json' } });
      return { status: 200, body: spec.default };
    },
    admitBrowser({ body }) {
      if (!access.redeem(body.code)) {
        throw new DiagnosticError(
          'AB8004',
          'The link is used up, has expired, or is from an earlier server.',
        );
      }
      return { status: 200, body: { browserKey: secrets.browserKey } };
    },
    createHandoff: () => ({ status: 201, body: access.createHandoff() }),
    getSession: () => ({
      status: 200,
      headers: {
        'set-cookie': serializeCookie(access.cookieName, secrets.sessionCookie, {
          httpOnly: true,
          sameSite: 'strict',
          path: '/api/project/events',
        }),
      },
      body: {
        origin,
        token: secrets.sessionToken,
        instanceId,
        hosts: hostSummaries,
        shell: { folder: project.root, command: ownCommand(project.root) },
        ...(devOrigins.length > 0 && { devOrigins: [...devOrigins] }),
      },
    }),
    getStatus: () => ({ status: 200, body: { status: project.status() } }),
    rebuild: async ({ body }) => ({ status: 200, body: { status: await project.rebuild(body.paths) } }),
    streamProjectEvents: ({ query, headers, signal }) => ({
      status: 200,
      body: events.follow(checkCursor(eventCursor(query, headers), events, 'AB8006'), signal),
    }),
  };
}
