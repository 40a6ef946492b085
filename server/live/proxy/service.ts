import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Diagnostic } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { isTooDeep, maxFrameDepth } from '../../base/jsonrpc/frames.ts';
import { findServer, type Visitor } from './launch.ts';
import { serveLink } from './linked.ts';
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
  /** The same for `dev proxy`, whose body is read as it comes. */
  link(exchange: Omit<Exchange, 'body'>): Promise<void>;
  /** What is wrong with the servers that clients are connected to. */
  faults(): Diagnostic[];
  close(): Promise<void>;
}

export function openHostProxy(services: ProxyServices): HostProxy {
  const registry = createRegistry(services);
  let standard: Promise<HostProxy['serve']> | undefined;

  /** Only for a new client: one that is connected outlasts a build that lacks its server. */
  function checkServer(visitor: Visitor): void {
    const lease = services.adoption.lease();
    try {
      if (lease) findServer(lease, visitor);
    } finally {
      lease?.release();
    }
  }

  return {
    async serve(exchange) {
      const { headers } = exchange.request;
      if (isTooDeep(exchange.body))
        throw new DiagnosticError('AB8030', `The body nests more than ${maxFrameDepth} levels deep.`);
      if (!('mcp-session-id' in headers)) checkServer(exchange.visitor);
      standard ??= import('./http.ts').then(({ serveStandard }) => serveStandard(registry));
      return (await standard)(exchange);
    },
    link: (exchange) => serveLink(registry, exchange),
    faults: registry.faults,
    close: registry.close,
  };
}
