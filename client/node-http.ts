import { Agent, type IncomingMessage, type RequestOptions, request } from 'node:http';

const keeper = new Agent({ keepAlive: true });

/** Node's own `fetch` is slow to start, and gives up on a long invocation or a quiet stream after 300 s. */
export function send(url: string, options: RequestOptions, body?: string | Buffer): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent: keeper, ...options });
    let isAnswered = false;
    sent.on('response', (message) => {
      isAnswered = true;
      resolve(message);
    });
    sent.on('error', (error: NodeJS.ErrnoException) => {
      // The server closes a kept connection when it is idle, or on stopping. Like a browser, try one new connection.
      const wasStale =
        sent.reusedSocket && !isAnswered && (error.code === 'ECONNRESET' || error.code === 'EPIPE');
      if (wasStale) resolve(send(url, { ...options, agent: false }, body));
      else reject(error);
    });
    sent.end(body);
  });
}
