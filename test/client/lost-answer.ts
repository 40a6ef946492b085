import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { onTestFinished } from 'vitest';

export const path = '/api/routes/invocations';

/** The next invocation is carried out, and its connection is reset in place of the answer. */
export function loseNextAnswer() {
  const stop = () => void unsubscribe('http.server.request.start', lose);
  function lose({ request, response, socket }) {
    if (request.method !== 'POST' || request.url !== path) return;
    stop();
    response.end = () => socket.resetAndDestroy();
  }
  subscribe('http.server.request.start', lose);
  onTestFinished(stop);
}
