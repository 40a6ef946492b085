import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import {
  classifyInboundRequest,
  isInitializeRequest,
  type JSONRPCMessage,
} from '@modelcontextprotocol/server';
import { cancelledId, type Frame, type RequestId } from '../../base/jsonrpc/frames.ts';
import { refuseRpc } from './http-answer.ts';
import { serveModern } from './http-modern.ts';
import type { Exchange, OpenSession, SessionRegistry } from './registry.ts';

interface Served {
  readonly server: string;
  readonly session: OpenSession;
  readonly transport: NodeStreamableHTTPServerTransport;
}

/** Streamable HTTP up to 2025-11-25, where `initialize` opens a session. */
function serveLegacy(registry: SessionRegistry): (exchange: Exchange) => Promise<void> {
  const sessions = new Map<unknown, Served>();

  function open({ requester }: Exchange): Served {
    const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => session.id });
    const send = (frame: Frame, relatedRequestId?: RequestId): void =>
      // The transport only writes the frame out, and rejects when the client has left its stream.
      void transport.send(frame as JSONRPCMessage, { relatedRequestId }).catch(() => {});
    const session = registry.open(requester, {
      send,
      close() {
        sessions.delete(session.id);
        void transport.close();
      },
    });
    transport.onclose = () => void session.close('the client left');
    transport.onmessage = (frame: Frame) => {
      session.receive(frame);
      // A cancelled request gets no answer, which is what would have ended its stream.
      const cancelled = cancelledId(frame);
      if (cancelled !== undefined) transport.closeSSEStream(cancelled);
    };
    const served = { server: requester.server, session, transport };
    sessions.set(session.id, served);
    return served;
  }

  return async (exchange) => {
    const { request, response, body, requester } = exchange;
    const id = request.headers['mcp-session-id'];
    if (id === undefined && ![body].flat().some(isInitializeRequest))
      return refuseRpc(response, 400, {
        code: -32000,
        message: 'Send Mcp-Session-Id, or `initialize` to get one.',
      });
    const served = id === undefined ? open(exchange) : sessions.get(id);
    if (served?.server !== requester.server)
      return refuseRpc(response, 404, {
        code: -32001,
        message: 'The session has ended. Send `initialize` again.',
      });
    const { session, transport } = served;
    session.holdFor(response);
    await transport.handleRequest(request, response, body);
    if (transport.sessionId === undefined) await session.close('its first request was refused');
  };
}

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
