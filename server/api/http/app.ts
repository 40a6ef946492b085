import type { Server } from 'node:http';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { Operation } from '../operations/dispatch.ts';
import { createHandlers } from '../operations/index.ts';
import type { Services } from '../operations/services.ts';
import { registerAgentApi } from './agent-api.ts';
import { guard, publicRequirements, refusingRepeats } from './guard.ts';
import { registerHostProxy } from './host-proxy.ts';
import { refuse, refuseUnreadable } from './refusals.ts';
import { parseJson, registerRoutes } from './routes.ts';
import { registerAppPages, registerFiles, registerWorkbenchPages } from './workbench.ts';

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
  const methods = app.supportedMethods.filter((method) => app.findRoute({ method, url }));
  if (methods.length === 0) return new DiagnosticError('AB8007', `Nothing is served at ${url}.`);
  const allow = methods.join(', ');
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

/** Has a server that listens answer with the Workbench's files and the routes that `addRoutes` adds. */
export async function serve(
  server: Server,
  services: Pick<Services, 'access' | 'recorder'>,
  addRoutes: (app: FastifyInstance) => void,
): Promise<void> {
  const app = createApp(services);
  addRoutes(app);
  registerFiles(app);
  const ready = app.ready();
  server.on('clientError', refuseUnreadable);
  // Node would answer an unknown Expect header itself, before the guard and without a diagnostic.
  server.on('checkExpectation', (request, response) => server.emit('request', request, response));
  server.on('request', (request, response) => {
    // A hook of Fastify's would miss streams, and refusals of a URL that it cannot route.
    for (const [name, value] of responseHeaders) response.setHeader(name, value);
    void ready.then(() => app.routing(request, response));
  });
  await ready;
}

/** All that `dev` answers. */
export function serveWorkbench(server: Server, services: Services, agentApiToken?: string): Promise<void> {
  return serve(server, services, (app) => {
    const handlers = createHandlers(services);
    registerRoutes(app, handlers, services.recorder.reporter);
    registerWorkbenchPages(app, services.access.origin);
    registerAppPages(app, services);
    registerHostProxy(app, services);
    if (agentApiToken) registerAgentApi(app, services, handlers, agentApiToken);
  });
}
