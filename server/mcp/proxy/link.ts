/**
 * How `dev proxy` uses the endpoint. Streamable HTTP keeps no order between requests and, from 2026-07-28,
 * has no connection, while a stdio server counts on both. So the bridge opens its session with one POST,
 * whose answer streams all that the server writes, one frame a line. The
 * session lasts as long as that answer. Later POSTs carry the host's frames, in order.
 */
export const linkHeaders = {
  /** `open`, or the id of the session that the frames are for. */
  link: 'x-agent-bundle-link',
  devSession: 'x-agent-bundle-dev-session',
  hostSession: 'x-agent-bundle-host-session',
} as const;

/** The notification that carries the server's stderr to the bridge's, where the host looks for it. */
export const stderrMethod = 'agent-bundle/stderr';

export const isSessionId = (value: string): boolean => /^[\w.:-]{1,128}$/.test(value);
