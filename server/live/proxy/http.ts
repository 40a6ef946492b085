import { classifyInboundRequest } from '@modelcontextprotocol/server';
import { refuseRpc } from './http-answer.ts';
import { serveLegacy } from './http-legacy.ts';
import { serveModern } from './http-modern.ts';
import type { Exchange, SessionRegistry } from './registry.ts';

/** Standard Streamable HTTP, in whichever revision each request speaks. */
export function serveStandard(registry: SessionRegistry): (exchange: Exchange) => Promise<void> {
  const legacy = serveLegacy(registry);
  const modern = serveModern(registry);
  return async (exchange) => {
    const { request, response, body } = exchange;
    const header = (name: string): string | undefined => request.headers[name]?.toString();
    if (request.method !== 'POST' && header('mcp-session-id') === undefined) {
      response.setHeader('allow', 'POST');
      return refuseRpc(response, 405, { code: -32000, message: 'Without a session, only POST is served.' });
    }
    const route = classifyInboundRequest({
      httpMethod: request.method ?? '',
      protocolVersionHeader: header('mcp-protocol-version'),
      mcpMethodHeader: header('mcp-method'),
      mcpNameHeader: header('mcp-name'),
      body,
    });
    if (route.kind === 'legacy') return legacy(exchange);
    if (route.kind === 'reject') {
      const { httpStatus, code, message, data } = route;
      return refuseRpc(response, httpStatus, { code, message, data }, body);
    }
    if (route.messageKind === 'request')
      return modern(exchange, route.message, route.classification.revision);
    // With no session, a notification has nothing to act on.
    response.writeHead(202).end();
  };
}
