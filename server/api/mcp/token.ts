import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';

const variable = 'AGENT_BUNDLE_AGENT_API_TOKEN';

let taken: string | undefined;

/**
 * Moves the token out of the environment, so that no child inherits it and no `${…}` in a plugin expands to it.
 * A later server of this process gets the same one.
 */
export function takeToken(): string | undefined {
  taken = process.env[variable] ?? taken;
  delete process.env[variable];
  return taken?.trim() || undefined;
}

export function requireToken(token: string | undefined): string {
  if (token && /^[!-~]+$/.test(token)) return token;
  const fault = token ? 'holds a space or a character that is not printable ASCII' : 'is not set';
  throw new DiagnosticError('AB8290', `The Agent API is enabled, and ${variable} ${fault}.`);
}
