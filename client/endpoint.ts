import { ClientError } from './client-error.ts';

/** One server process. Each start makes a new token. */
export interface Endpoint {
  url: string;
  token: string;
}

export function credentials({ url, token }: Endpoint): Record<string, string> {
  // A browser drops this Origin and sends its own.
  return { origin: new URL(url).origin, 'x-agent-bundle-session': token };
}

/** The server answers with a success or a JSON refusal. Anything else is a proxy's, or another program's. */
export function isServerAnswer(status: number, type: string | null): boolean {
  return (status >= 200 && status < 300) || Boolean(type?.startsWith('application/json'));
}

/** Whether a request only reads, so that sending it twice does no harm. */
export function isRepeatable(method = 'GET'): boolean {
  return /^(GET|HEAD)$/i.test(method);
}

/** Whether a connection was made, and then broke. */
export function isReset(error: unknown): boolean {
  return error instanceof Error && 'code' in error && (error.code === 'ECONNRESET' || error.code === 'EPIPE');
}

export function noAnswer({ url, method }: Pick<Request, 'url' | 'method'>, cause: unknown): ClientError {
  const { origin } = new URL(url);
  const message =
    isReset(cause) && !isRepeatable(method)
      ? `The connection to ${origin} broke. The request may have been carried out, so it was not sent again.`
      : `No server answers at ${origin}.`;
  return new ClientError('DEV_SERVER_UNREACHABLE', message, { cause });
}

export function strangeAnswer(url: string, status: number): ClientError {
  const message = `What answers at ${new URL(url).origin} is not the development server.`;
  return new ClientError('DEV_SERVER_UNREACHABLE', message, { status });
}
