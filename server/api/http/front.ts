import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { Refusal } from '../../../generated/types.ts';
import { deferred } from '../../base/async/deferred.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { failureDiagnostic } from '../../base/diagnostics/failure.ts';
import type { Access } from '../../base/net/access.ts';
import { guard, publicRequirements } from './guard.ts';
import { refuseUnreadable, wrongMethod } from './refusals.ts';
import { type FileAnswer, fileMethods, openWorkbench } from './workbench.ts';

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

/** Undefined for a path that is not valid, which the router refuses. */
function pathOf({ url = '' }: IncomingMessage): string | undefined {
  try {
    return decodeURI(url.replace(/^https?:\/\/[^/]*|[?#].*/g, ''));
  } catch {
    return undefined;
  }
}

function refusalAnswer(error: unknown): FileAnswer {
  const refusal: Refusal = { diagnostic: failureDiagnostic(error) };
  const status = (error instanceof DiagnosticError && error.status) || 500;
  const headers = { 'content-type': 'application/json; charset=utf-8' };
  return { status, headers, body: Buffer.from(JSON.stringify(refusal)) };
}

function send(response: ServerResponse, { status, headers, body }: FileAnswer): void {
  response.writeHead(status, { ...headers, 'content-length': body.length }).end(body);
}

/**
 * Takes every request of a server that listens. It serves the Workbench's files itself, so that a browser can load
 * them while the server loads the rest. Other requests wait for the router that the returned function is given.
 */
export function openFront(
  server: Server,
  access: Access,
  { hasPages = true } = {},
): (router: RequestListener) => void {
  const workbench = openWorkbench(access.origin, hasPages);
  const router = deferred<RequestListener>();

  function serveFile(path: string, request: IncomingMessage, response: ServerResponse): void {
    try {
      guard(access, request.headers, publicRequirements);
      if (!fileMethods.includes(request.method ?? '')) throw wrongMethod(path, fileMethods, response);
      send(response, workbench.answer(path, request));
    } catch (error) {
      send(response, refusalAnswer(error));
    }
  }

  server.on('clientError', refuseUnreadable);
  // Node would answer an unknown Expect header itself, before the guard and without a diagnostic.
  server.on('checkExpectation', (request, response) => server.emit('request', request, response));
  server.on('request', (request, response) => {
    for (const [name, value] of responseHeaders) response.setHeader(name, value);
    const path = pathOf(request);
    if (path !== undefined && workbench.has(path)) serveFile(path, request, response);
    else void router.promise.then((route) => route(request, response));
  });
  return router.resolve;
}
