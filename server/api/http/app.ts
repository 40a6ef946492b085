import type { RequestListener } from 'node:http';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { type Operation, registerRoutes } from '../../../generated/routes.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { createHandlers } from '../operations/index.ts';
import type { Services } from '../operations/services.ts';
import { createAdapter } from './adapter.ts';
import { registerAgentApi } from './agent-api.ts';
import { guard, publicRequirements, refusingRepeats } from './guard.ts';
import { registerHostProxy } from './host-proxy.ts';
import { parseJson } from './input.ts';
import { refuse, wrongMethod } from './refusals.ts';
import { fileMethods, pageAnswer } from './workbench.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    operation?: Operation;
  }
}

function compileNothing(): never {
  throw new Error('Schemas are compiled by `npm run generate`, not at start.');
}

function unknownRoute(app: FastifyInstance, request: FastifyRequest, reply: FastifyReply): DiagnosticError {
  const [url = ''] = request.url.split('?', 1);
  const methods = app.supportedMethods.filter((method) => app.findRoute({ method, url }));
  if (methods.length === 0) return new DiagnosticError('AB8007', `Nothing is served at ${url}.`);
  return wrongMethod(url, methods, reply.raw);
}

function createApp({ access, recorder }: Pick<Services, 'access' | 'recorder'>): FastifyInstance {
  const app = Fastify({
    exposeHeadRoutes: false,
    // The spec's own limits on a parameter give a better message than the router's.
    routerOptions: { maxParamLength: 16_384 },
    // With both factories given, Fastify loads neither Ajv nor its serialiser, which drops and rounds values.
    schemaController: {
      compilersFactory: { buildValidator: () => compileNothing, buildSerializer: () => compileNothing },
    },
    frameworkErrors: (error, _request, reply) => refuse(recorder.reporter, error, reply),
  });
  app.setErrorHandler((error, _request, reply) => refuse(recorder.reporter, error, reply));
  const refuseRepeat = refusingRepeats();
  app.addHook('onRequest', async (request, reply) => {
    guard(access, request.headers, request.routeOptions.config.operation ?? publicRequirements, request.ip);
    if (request.is404) throw unknownRoute(app, request, reply);
    refuseRepeat(request.headers);
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, parseJson);
  return app;
}

/** An App's page is sent with any status, since it is what explains a refusal. */
function registerAppPages(app: FastifyInstance, { access, apps }: Pick<Services, 'access' | 'apps'>): void {
  app.route<{ Params: { server: string; app: string } }>({
    method: fileMethods,
    url: '/web/:server/:app',
    async handler({ raw, url, params }, reply) {
      const target = new URL(url, access.origin).searchParams.get('target') ?? undefined;
      const pageStatus = await apps.pageStatus(params.server, params.app, target);
      const { status, headers, body } = pageAnswer(access.origin, raw, pageStatus);
      await reply.code(status).headers(headers).send(body);
    },
  });
}

/** What answers the requests that the front passes on. */
export async function createRouter(
  services: Pick<Services, 'access' | 'recorder' | 'apps'>,
  addRoutes: (app: FastifyInstance) => void,
): Promise<RequestListener> {
  const app = createApp(services);
  addRoutes(app);
  registerAppPages(app, services);
  await app.ready();
  return app.routing;
}

export function createApiRouter(services: Services, agentApiToken?: string): Promise<RequestListener> {
  return createRouter(services, (app) => {
    registerRoutes(app, createHandlers(services), createAdapter(services.recorder.reporter));
    registerHostProxy(app, services);
    if (agentApiToken) registerAgentApi(app, services, agentApiToken);
  });
}
