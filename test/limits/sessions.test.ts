import { expect, onTestFinished } from 'vitest';
import { open, send } from '../api/http/raw.ts';
import { serverSource } from '../invoke/mcp/plugin.ts';
import { boundary, times } from './page.ts';
import { serve } from './support.ts';

const server = await serve(serverSource());

/**
 * Says whether a first session, left idle, outlasts the opening of `count` in all. Once it has gone, all the
 * others are in use, so the answer is the refusal of one more. Each has a process, so both tries share them.
 */
function crowding({ start, hold, isOpen }) {
  let idle: string;
  let held = 0;
  return async (count: number) => {
    idle ??= (await start()).id;
    const streams = await Promise.all(times(count - 1 - held, async () => hold((await start()).id)));
    held += streams.length;
    onTestFinished(() => void streams.map((stream) => stream.destroy()));
    expect(new Set(streams.map(({ statusCode }) => statusCode))).toEqual(new Set([200]));
    return (await isOpen(idle)) ? 'kept' : `gone, then ${(await start()).code}`;
  };
}

boundary(
  'Protocol sessions',
  crowding({
    async start() {
      const { data, error } = await server.client.POST('/api/mcp/sessions', {
        body: { serverName: 'notes' },
      });
      return { id: data?.session.id, code: error?.diagnostic.code };
    },
    hold: (id) => open(server.url, `/api/mcp/sessions/${id}/stream`, { headers: server.headers }),
    isOpen: async (id) =>
      (await server.client.GET('/api/mcp/sessions')).data.sessions.some((session) => session.id === id),
  }),
  ['kept', 'gone, then AB8014'],
);

const proxyPath = '/mcp/host/notes?target=claude';
const proxyHeaders = (id?: string) => ({
  authorization: `Bearer ${server.token}`,
  accept: 'application/json, text/event-stream',
  'content-type': 'application/json',
  'mcp-session-id': id,
});
const toProxy = (frame: object, id?: string) =>
  send(server.url, proxyPath, {
    method: 'POST',
    headers: proxyHeaders(id),
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, ...frame }),
  });

boundary(
  'Proxy sessions',
  crowding({
    async start() {
      const params = {
        protocolVersion: '2025-06-18',
        capabilities: {},
        clientInfo: { name: 'a', version: '1' },
      };
      const { headers, body } = await toProxy({ method: 'initialize', params });
      return { id: headers['mcp-session-id'], code: /AB\d+/.exec(body)?.[0] };
    },
    hold: (id) => open(server.url, proxyPath, { headers: proxyHeaders(id) }),
    // A notification's answer ends at once, so the session is idle again before the next one opens.
    isOpen: async (id) =>
      (await toProxy({ id: undefined, method: 'notifications/initialized' }, id)).status === 202,
  }),
  ['kept', 'gone, then AB8029'],
);
