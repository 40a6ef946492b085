import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Visitor } from './launch.ts';
import { linkHeaders } from './link.ts';
import { serveLinks } from './linked.ts';
import { createRegistry } from './registry.ts';
import type { ProxyServices } from './session.ts';

/** One request to /mcp/host that has passed the guard. */
export interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly body: unknown;
  readonly visitor: Visitor;
}

export interface HostProxy {
  /** Writes the response, or throws its refusal. */
  serve(exchange: Exchange): Promise<void>;
  close(): Promise<void>;
}

export function openHostProxy(services: ProxyServices): HostProxy {
  const registry = createRegistry(services);
  const serveLink = serveLinks(registry);
  return {
    async serve(exchange) {
      if (linkHeaders.link in exchange.request.headers) return serveLink(exchange);
    },
    close: registry.close,
  };
}
