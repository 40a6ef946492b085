import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';

const bareLoopbackOrigin = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?\/?$/i;

export function checkPort(port: number | undefined): void {
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port <= 65_535)) {
    throw new DiagnosticError('AB8000', `The port must be a whole number from 0 to 65535, not ${port}.`);
  }
}

/** The origins as a browser spells them in `Origin`. */
export function parseDevOrigins(values: readonly string[]): string[] {
  const origins = values.map((value) => {
    if (bareLoopbackOrigin.test(value) && URL.canParse(value)) return new URL(value).origin;
    throw new DiagnosticError(
      'AB8000',
      `The dev origin ${JSON.stringify(value)} is not a bare loopback origin.`,
    );
  });
  return [...new Set(origins)];
}
