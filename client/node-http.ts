import { type IncomingMessage, type RequestOptions, request } from 'node:http';

/** Node's own `fetch` is slow to start, and gives up on a long invocation or a quiet stream after 300 s. */
export function send(url: string, options: RequestOptions, body?: string | Buffer): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    // No pool: a kept connection may belong to a server that has since stopped.
    request(url, { ...options, agent: false })
      .on('response', resolve)
      .on('error', reject)
      .end(body);
  });
}
