import type { JsonObject } from '../../../generated/types.ts';
import { plainPayload, readPlainPayload } from '../../hosts/contract/payload.ts';
import { decodeEnvelope, nativeEventOf, wireOf } from '../../hosts/wire/index.ts';
import { available, type RequestFacts, unavailable } from '../request/context.ts';
import type { EventOptions } from './contract.ts';
import { idempotencyKey } from './idempotency.ts';
import type { CanonicalEvent } from './types.ts';

export function canonicalEvent({ event, host }: EventOptions, input: JsonObject): CanonicalEvent {
  const payload = host ? decodeEnvelope(host, input) : readPlainPayload(input);
  let key: string | undefined;
  return {
    event,
    // A getter, because loading `crypto` would slow every hook for the few that read this.
    get idempotencyKey() {
      key ??= idempotencyKey(event, host, input, plainPayload(payload));
      return key;
    },
    observedAt: new Date().toISOString(),
    sequence: 1,
    provenance: host
      ? {
          source: 'native',
          host,
          nativeEvent: nativeEventOf(host, event),
          hostContractRevision: wireOf(host).revision,
        }
      : { source: 'canonical' },
    payload,
  };
}

export function eventFacts(
  options: EventOptions,
  canonical: CanonicalEvent,
  invocationId?: string,
): RequestFacts {
  const { host, routeId, root } = options;
  const { sessionId, cwd, agentId, agentType, toolUseId } = plainPayload(canonical.payload);
  const variable = host && wireOf(host).caller.workspaceVariable;
  // An envelope's `cwd` follows the agent's `cd`, and the host's variable does not.
  const project = variable && process.env[variable];
  return {
    invocation: {
      id: invocationId ?? `evt_${Date.now().toString(36)}${Math.random().toString(36).slice(2)}`,
      routeId,
      surface: 'event',
      startedAt: canonical.observedAt,
      ...(toolUseId && { toolUseId }),
    },
    host: host ? available('wrapper', { name: host }) : unavailable('No host is behind a canonical event.'),
    session: sessionId ? available('request', { sessionId }) : unavailable('The event names no session.'),
    workspace: project
      ? available('environment', { root: project })
      : available(cwd ? 'request' : 'cwd', { root: cwd || process.cwd() }),
    plugin: available('artifact', { ...options.plugin, root }),
    lineage: agentId
      ? available('request', { agentId, ...(agentType && { agentType }) })
      : unavailable('The event names no subagent.'),
    terminal: unavailable('A hook has no terminal.'),
  };
}
