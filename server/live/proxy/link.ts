/**
 * How `dev proxy` uses the endpoint. Streamable HTTP keeps no order between requests and, from 2026-07-28,
 * has no connection, while a stdio server counts on both. So the bridge's session is one POST that stays open
 * both ways, with one frame a line. The body's first line is a list: what the host set up with an earlier server.
 */
export const linkHeaders = {
  /** Marks the request as a link. */
  link: 'x-agent-bundle-link',
  devSession: 'x-agent-bundle-dev-session',
  hostSession: 'x-agent-bundle-host-session',
} as const;

/** The notification that carries the server's stderr to the bridge's, where the host looks for it. */
export const stderrMethod = 'agent-bundle/stderr';

export const isSessionId = (value: string): boolean => /^[\w.:-]{1,128}$/.test(value);
