import type { Diagnostic } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { isTooDeep, maxFrameDepth } from '../../base/jsonrpc/frames.ts';
import { findServer, type Requester } from './launch.ts';
import { serveLink } from './linked.ts';
import { createRegistry, type Exchange } from './registry.ts';
import type { ProxyDeps } from './session.ts';

export interface HostProxy {
  /** Writes the response, or throws its refusal. */
  serve(exchange: Exchange): Promise<void>;
  /** The same for `dev proxy`, whose body is read as it comes. */
  link(exchange: Omit<Exchange, 'body'>): Promise<void>;
  /** What is wrong with the servers that clients are connected to. */
  faults(): Diagnostic[];
  close(): Promise<void>;
}

export function openHostProxy(deps: ProxyDeps): HostProxy {
  const registry = createRegistry(deps);
  let standard: Promise<HostProxy['serve']> | undefined;

  /** Only for a new client: one that is connected outlasts a build that lacks its server. */
  function checkServer(requester: Requester): void {
    const lease = deps.adoption.lease();
    lease?.release();
    if (lease) findServer(lease, requester);
  }

  return {
    async serve(exchange) {
      const { headers } = exchange.request;
      if (isTooDeep(exchange.body))
        throw new DiagnosticError('AB8030', `The body nests more than ${maxFrameDepth} levels deep.`);
      if (!('mcp-session-id' in headers)) checkServer(exchange.requester);
      standard ??= import('./http.ts').then(({ serveStandard }) => serveStandard(registry));
      return (await standard)(exchange);
    },
    link: (exchange) => serveLink(registry, exchange),
    faults: registry.faults,
    close: registry.close,
  };
}
