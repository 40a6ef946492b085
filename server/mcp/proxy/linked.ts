import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import { type Frame, isFrame } from '../frames.ts';
import { writeStreamed } from './http-answer.ts';
import { linkHeaders, stderrMethod } from './link.ts';
import type { OpenSession, SessionRegistry } from './registry.ts';
import type { Exchange } from './service.ts';

/** Serves `dev proxy`, as link.ts describes. */
export function serveLinks(registry: SessionRegistry): (exchange: Exchange) => void {
  const sessions = new Map<unknown, OpenSession>();
  return ({ request, response, body, visitor }) => {
    if (!Array.isArray(body) || !body.every(isFrame))
      throw new DiagnosticError('AB8030', 'The body is not a list of JSON-RPC messages.');
    const link = request.headers[linkHeaders.link];
    if (link !== 'open') {
      const session = sessions.get(link);
      if (!session) throw new DiagnosticError('AB8030', 'The link has been closed.');
      for (const frame of body) session.receive(frame);
      response.writeHead(202, { 'content-length': 0 }).end();
      return;
    }
    const write = (frame: Frame): void => writeStreamed(response, `${JSON.stringify(frame)}\n`);
    const session = registry.open(visitor, {
      send: write,
      stderr: (text) => write({ jsonrpc: '2.0', method: stderrMethod, params: { text } }),
      close: () => response.end(),
    });
    session.resume(body);
    sessions.set(session.id, session);
    const close = (): void => {
      sessions.delete(session.id);
      void session.close('the host left');
    };
    if (response.closed) close();
    else response.once('close', close);
    response
      .writeHead(200, { 'content-type': 'application/x-ndjson', [linkHeaders.link]: session.id })
      .flushHeaders();
  };
}
