import { Agent, type IncomingMessage, type RequestOptions, request } from 'node:http';
import { isRepeatable, isReset } from './endpoint.ts';

const keeper = new Agent({ keepAlive: true });

/**
 * Node's own `fetch` is slow to start, and gives up on a long invocation or a quiet stream after 300 s.
 *
 * A kept connection may have been closed by the server, and that cannot be told from a reset after the request
 * arrived. So only a request that may be sent twice uses one, and any other gets a connection of its own.
 */
export function send(url: string, options: RequestOptions, body?: string | Buffer): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent: isRepeatable(options.method) && keeper, ...options });
    // Otherwise the server hangs up on refusing a long body, and the refusal is lost with the rest of the body.
    sent.setHeader('connection', 'keep-alive');
    let isAnswered = false;
    sent.on('response', (message) => {
      isAnswered = true;
      resolve(message);
    });
    sent.on('error', (error: NodeJS.ErrnoException) => {
      if (sent.reusedSocket && !isAnswered && isReset(error))
        resolve(send(url, { ...options, agent: false }, body));
      else reject(error);
    });
    sent.end(body);
  });
}
