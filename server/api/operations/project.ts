import { serialize as serializeCookie } from 'cookie';
import { ownCommand } from '../../../client/own-command.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { hostSummaries } from '../../hosts/index.ts';
import { Answer, type ServerHandlers } from './dispatch.ts';
import { checkCursor, eventCursor } from './records.ts';
import type { Services } from './services.ts';

export function projectHandlers({
  access,
  project,
  recorder: { events },
}: Pick<Services, 'access' | 'project' | 'recorder'>): ServerHandlers<'Project'> {
  const { origin, devOrigins, instanceId, secrets } = access;
  return {
    async getSpec() {
      const spec = await import('../../../generated/openapi.json', { with: { type: 'json' } });
      return spec.default;
    },
    admitBrowser({ body }) {
      if (!access.redeem(body.code)) {
        throw new DiagnosticError(
          'AB8004',
          'The link is used up, has expired, or is from an earlier server.',
        );
      }
      return { browserKey: secrets.browserKey };
    },
    createHandoff: () => access.createHandoff(),
    getSession() {
      const cookie = serializeCookie(access.cookieName, secrets.sessionCookie, {
        httpOnly: true,
        sameSite: 'strict',
        path: '/api/project/events',
      });
      const session = {
        origin,
        token: secrets.sessionToken,
        instanceId,
        hosts: hostSummaries,
        shell: { folder: project.root, command: ownCommand(project.root) },
        ...(devOrigins.length > 0 && { devOrigins: [...devOrigins] }),
      };
      return new Answer(200, session, { 'set-cookie': cookie });
    },
    getStatus: () => ({ status: project.status() }),
    rebuild: async ({ body }) => ({ status: await project.rebuild(body.paths) }),
    streamProjectEvents: ({ query, headers, signal }) =>
      events.follow(checkCursor(eventCursor(query, headers), events, 'AB8006'), signal),
  };
}
