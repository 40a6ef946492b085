import type { NodeMcpRequestHandler } from '@modelcontextprotocol/node';
import type { FastifyInstance } from 'fastify';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { isTooDeep, maxFrameDepth } from '../../base/jsonrpc/frames.ts';
import { isSecret } from '../../base/net/access.ts';
import type { ServerHandlers } from '../operations/dispatch.ts';
import type { Services } from '../operations/services.ts';
import { bearerToken } from './guard.ts';

export function registerAgentApi(
  app: FastifyInstance,
  { access, recorder }: Services,
  handlers: ServerHandlers,
  token: string,
): void {
  let endpoint: Promise<NodeMcpRequestHandler> | undefined;
  app.route({
    method: ['GET', 'POST', 'DELETE'],
    url: '/mcp',
    bodyLimit: 2 * 1024 * 1024,
    async onRequest({ headers }, reply) {
      // The guard before this one also lets the Workbench's dev origins through.
      if (headers.origin !== undefined && headers.origin !== access.origin)
        throw new DiagnosticError('AB8003', 'Request origin is not this foreground server.', {
          recovery: `Send no Origin, or ${access.origin}.`,
        });
      if (isSecret(bearerToken(headers), token)) return;
      void reply.header('www-authenticate', 'Bearer');
      throw new DiagnosticError('AB8291', "The request does not carry the Agent API's token.");
    },
    async handler({ raw, body }, reply) {
      if (isTooDeep(body))
        throw new DiagnosticError('AB8001', `The body nests more than ${maxFrameDepth} levels deep.`);
      endpoint ??= import('../mcp/endpoint.ts').then(({ createEndpoint }) =>
        createEndpoint(handlers, recorder.reporter),
      );
      const serve = await endpoint;
      await serve(raw, reply.hijack().raw, body);
    },
  });
}
