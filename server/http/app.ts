import type { Server } from 'node:http';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { type Operation, registerRoutes } from '../../generated/routes.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { createAdapter } from './adapter.ts';
import { registerAgentApi } from './agent-api.ts';
import { guard, publicRequirements } from './guard.ts';
import { createHandlers } from './handlers/index.ts';
import { registerHostProxy } from './host-proxy.ts';
import { parseJson } from './input.ts';
import { refuse, refuseUnreadable } from './refusals.ts';
import type { Services } from './services.ts';
import { registerWorkbench } from './workbench.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    operation?: Operation;
  }
}

const responseHeaders = Object.entries({
  'cache-control': 'no-store',
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "img-src 'self' data:",
    "media-src 'self' data:",
    // An App's sandbox takes a free port when the first App opens, which is after the page has loaded.
    'frame-src http://127.0.0.1:*',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
});

function compileNothing(): never {
  throw new Error('Schemas are compiled by `npm run generate`, not at start.');
}

function unknownRoute(app: FastifyInstance, request: FastifyRequest, reply: FastifyReply): DiagnosticError {
  const [url = ''] = request.url.split('?', 1);
  const allow = app.supportedMethods.filter((method) => app.findRoute({ method, url })).join(', ');
  if (!allow) return new DiagnosticError('AB8007', `Nothing is served at ${url}.`);
  void reply.header('allow', allow);
  return new DiagnosticError('AB8007', `${url} takes ${allow}, not ${request.method}.`, { status: 405 });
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
  app.addHook('onRequest', async (request, reply) => {
    guard(access, request.headers, request.routeOptions.config.operation ?? publicRequirements, request.ip);
    if (request.is404) throw unknownRoute(app, request, reply);
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, parseJson);
  return app;
}

/** Answers the requests of a server that already listens. Those that come before the routes are ready wait. */
export async function serveRoutes(
  server: Server,
  services: Pick<Services, 'access' | 'recorder'>,
  addRoutes: (app: FastifyInstance) => void,
): Promise<void> {
  const app = createApp(services);
  addRoutes(app);
  const ready = Promise.resolve(app.ready());
  server.on('clientError', refuseUnreadable);
  // Node would answer an unknown Expect header itself, before the guard and without a diagnostic.
  server.on('checkExpectation', (request, response) => server.emit('request', request, response));
  server.on('request', (request, response) => {
    for (const [name, value] of responseHeaders) response.setHeader(name, value);
    ready.then(
      () => app.routing(request, response),
      () => response.destroy(),
    );
  });
  await ready;
}

export function serve(server: Server, services: Services, agentApiToken?: string): Promise<void> {
  return serveRoutes(server, services, (app) => {
    registerRoutes(app, createHandlers(services), createAdapter(services.recorder.reporter));
    registerHostProxy(app, services);
    if (agentApiToken) registerAgentApi(app, services, agentApiToken);
    registerWorkbench(app, services);
  });
}
