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

export function noAnswer(url: string, cause: unknown): ClientError {
  return new ClientError('DEV_SERVER_UNREACHABLE', `No server answers at ${new URL(url).origin}.`, { cause });
}

export function strangeAnswer(url: string, status: number): ClientError {
  const message = `What answers at ${new URL(url).origin} is not the development server.`;
  return new ClientError('DEV_SERVER_UNREACHABLE', message, { status });
}
