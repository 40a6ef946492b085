import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { type Duplex, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Refusal } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import type { Reporter } from '../../base/trace/types.ts';
import { reportFault } from '../operations/dispatch.ts';

const jsonType = 'application/json; charset=utf-8';
/** A refused client that sends nothing for this long has given up on its body. */
const maxSilenceMs = 5000;
/** The connections whose request is refused, and has yet to end. */
const draining = new WeakSet<Duplex>();

/** The refusal that an error stands for. Undefined when the error is a fault of ours. */
function refusalFor(error: unknown, request: FastifyRequest): DiagnosticError | undefined {
  if (error instanceof DiagnosticError) return error;
  switch (error instanceof Error && 'code' in error && error.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return new DiagnosticError(
        request.routeOptions.config.operation?.tooLarge ?? 'AB8010',
        `The body is over ${request.routeOptions.bodyLimit} bytes.`,
      );
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return new DiagnosticError('AB8009', 'The body is not sent as application/json.');
    case 'FST_ERR_CTP_INVALID_CONTENT_LENGTH':
      return new DiagnosticError('AB8001', 'The body is not as long as its Content-Length says.');
    case 'FST_ERR_BAD_URL':
    case 'FST_ERR_MAX_PARAM_LENGTH':
      return new DiagnosticError('AB8005', 'The path is not a valid URL path.');
    case 'ENOSPC':
    case 'EDQUOT':
      return new DiagnosticError('AB8300', `A file could not be written: ${errorMessage(error)}`);
    default:
      return error === request.raw.errored
        ? new DiagnosticError('AB8001', 'The connection ended inside the body.')
        : undefined;
  }
}

/** The route's pattern, because a URL may hold an admission code. With its first slash it would be redacted as a path. */
export const routeName = ({ method, routeOptions }: FastifyRequest): string =>
  `${method} ${routeOptions.url?.slice(1)}`;

/** To hang up on a client that is still sending resets the connection, and the answer is lost with it. */
async function* endingAfter(request: IncomingMessage, body: string): AsyncGenerator<string> {
  const { socket } = request;
  draining.add(socket.setTimeout(maxSilenceMs));
  yield body;
  await finished(request.resume()).catch(() => {});
  draining.delete(socket.setTimeout(0));
}

export function refuse(reporter: Reporter, error: unknown, reply: FastifyReply): void {
  const known = refusalFor(error, reply.request);
  if (!known?.status) reportFault(reporter, routeName(reply.request), error);
  const refusal: Refusal = {
    diagnostic: known?.diagnostic ?? diagnostic('AB8007', 'The server failed. The raw logs have the detail.'),
  };
  const body = JSON.stringify(refusal);
  const { raw } = reply.request;
  void reply
    .code(known?.status ?? 500)
    .headers({ 'content-type': jsonType, 'content-length': Buffer.byteLength(body) })
    .send(raw.complete ? body : Readable.from(endingAfter(raw, body)));
}

/** Answers bytes that Node could not read as an HTTP request. */
export function refuseUnreadable(error: NodeJS.ErrnoException, socket: Duplex): void {
  if (!socket.writable || draining.has(socket)) {
    socket.destroy();
    return;
  }
  const refusal: Refusal = {
    diagnostic: diagnostic('AB8027', `The request cannot be read as HTTP/1.1 (${errorMessage(error)}).`),
  };
  const body = JSON.stringify(refusal);
  const head = [
    `HTTP/1.1 400 ${STATUS_CODES[400]}`,
    'connection: close',
    `content-type: ${jsonType}`,
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
