import { Agent, type IncomingMessage, type RequestOptions, request } from 'node:http';

const agent = new Agent({ keepAlive: true });

/** Node's own `fetch` is slow to start, and gives up on a long invocation or a quiet stream after 300 s. */
export function send(url: string, options: RequestOptions, body?: string | Buffer): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { ...options, agent });
    let isAnswered = false;
    sent.on('response', (message) => {
      isAnswered = true;
      resolve(message);
    });
    sent.on('error', (error: NodeJS.ErrnoException) => {
      // Its server closed a kept connection, or has stopped. Nothing runs twice, since the next has another token.
      const wasStale =
        sent.reusedSocket && !isAnswered && (error.code === 'ECONNRESET' || error.code === 'EPIPE');
      if (wasStale) resolve(send(url, options, body));
      else reject(error);
    });
    sent.end(body);
  });
}
