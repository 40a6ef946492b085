import type { FastifyInstance, FastifyRequest } from 'fastify';
import { targetIds } from '../../../generated/host-ids.ts';
import { credentialNames } from '../../../generated/security.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { maxFrameBytes } from '../../base/jsonrpc/frames.ts';
import type { Requester } from '../../live/proxy/launch.ts';
import { isSessionId, linkHeaders } from '../../live/proxy/link.ts';
import type { Services } from '../operations/services.ts';
import { bearerToken, guard } from './guard.ts';

interface Route {
  Params: { server: string };
  Querystring: { target?: unknown };
}

function sessionIn(request: FastifyRequest, name: string): string | undefined {
  const sent = request.headers[name];
  if (!sent) return undefined;
  try {
    const value = decodeURIComponent(String(sent));
    if (isSessionId(value)) return value;
  } catch {
    // What cannot be decoded is refused like any other bad value.
  }
  throw new DiagnosticError('AB8030', `The ${name} header is not valid.`);
}

function requesterOf(request: FastifyRequest<Route>): Requester {
  const target = targetIds.find((known) => known === request.query.target);
  if (!target && request.query.target !== undefined)
    throw new DiagnosticError('AB8030', `The target must be one of ${targetIds.join(', ')}.`);
  return {
    server: request.params.server,
    target,
    devSession: sessionIn(request, linkHeaders.devSession),
    hostSession: sessionIn(request, linkHeaders.hostSession),
  };
}

export function registerHostProxy(app: FastifyInstance, { access, proxy }: Services): void {
  app.route<Route>({
    method: ['GET', 'POST', 'DELETE'],
    url: '/mcp/host/:server',
    bodyLimit: maxFrameBytes,
    async onRequest({ headers }) {
      if (headers.origin !== undefined)
        throw new DiagnosticError('AB8003', 'The host MCP proxy takes no request from a browser.', {
          recovery: 'Connect with an MCP client, which sends no Origin.',
        });
      // Most MCP clients can send a bearer token, and fewer a header of ours.
      const bearer = { [credentialNames.sessionToken]: bearerToken(headers) };
      guard(access, { ...bearer, ...headers }, { security: ['sessionToken'], originOptional: true });
    },
    async preParsing(request, reply) {
      if (!(linkHeaders.link in request.headers)) return;
      await proxy.link({ request: request.raw, response: reply.raw, requester: requesterOf(request) });
      reply.hijack();
    },
    async handler(request, reply) {
      await proxy.serve({
        request: request.raw,
        response: reply.raw,
        body: request.body,
        requester: requesterOf(request),
      });
      reply.hijack();
    },
  });
}
