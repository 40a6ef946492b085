import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { tryParseJson } from '../../base/json.ts';
import { type Frame, isFrame, isTooDeep, maxFrameBytes, parseFrame } from '../../base/jsonrpc/frames.ts';
import { splitLines } from '../../base/jsonrpc/lines.ts';
import { writeStreamed } from './http-answer.ts';
import { stderrMethod } from './link.ts';
import type { Exchange, OpenSession, SessionRegistry } from './registry.ts';

function openLinked(
  registry: SessionRegistry,
  { response, requester }: Omit<Exchange, 'body'>,
  firstLine: string,
): OpenSession {
  const setup = tryParseJson(firstLine);
  if (!Array.isArray(setup) || !setup.every(isFrame) || isTooDeep(setup))
    throw new DiagnosticError('AB8030', "The link's first line is not a list of JSON-RPC messages.");
  const write = (frame: Frame): void => writeStreamed(response, `${JSON.stringify(frame)}\n`);
  const session = registry.open(requester, {
    send: write,
    stderr: (text) => write({ jsonrpc: '2.0', method: stderrMethod, params: { text } }),
    close: () => response.end(),
  });
  session.resume(setup);
  const close = (): void => void session.close('the host left');
  if (response.closed) close();
  else response.once('close', close);
  response.writeHead(200, { 'content-type': 'application/x-ndjson' }).flushHeaders();
  return session;
}

/** Serves `dev proxy`, as link.ts describes. It settles when the session is open or refused. */
export function serveLink(registry: SessionRegistry, exchange: Omit<Exchange, 'body'>): Promise<void> {
  const { request, response } = exchange;
  return new Promise((resolve, reject) => {
    let session: OpenSession | undefined;
    const lines = request.pipe(splitLines(maxFrameBytes));
    function stop(error: unknown): void {
      lines.destroy();
      if (session) response.destroy();
      else reject(error);
    }
    const ended = (): void => stop(new DiagnosticError('AB8030', 'The link ended before its first line.'));
    request.once('error', ended);
    lines.on('error', stop).once('end', ended);
    lines.on('data', (line: string) => {
      try {
        if (session) {
          const frame = parseFrame(line);
          if (frame) session.receive(frame);
        } else {
          session = openLinked(registry, exchange, line);
          resolve();
        }
      } catch (error) {
        stop(error);
      }
    });
  });
}
