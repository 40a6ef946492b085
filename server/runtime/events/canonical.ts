import type { EventFamily, Host, JsonObject } from '../../../generated/types.ts';
import { type PlainPayload, plainPayload, readPlainPayload } from '../../hosts/contract/payload.ts';
import { decodeEnvelope, nativeEventOf, wireOf } from '../../hosts/wire/index.ts';
import { available, type RequestFacts, unavailable } from '../request/context.ts';
import type { EventOptions } from './contract.ts';
import type { CanonicalEvent } from './types.ts';

/** The events of which two cannot happen unless the session's transcript grows between them. */
const transcribed: readonly EventFamily[] = [
  'session/start',
  'prompt/submit',
  'stop',
  'stop/failure',
  'agent/start',
  'agent/stop',
  'compact/before',
  'compact/after',
];

function sizeOf(path: string | undefined): number | undefined {
  try {
    return path ? process.getBuiltinModule('node:fs').statSync(path).size : undefined;
  } catch {
    return undefined;
  }
}

/** What tells an event from others with the same envelope. Undefined if the envelope has an id that does. */
function occurrence(event: EventFamily, payload: PlainPayload): number | string | undefined {
  const { toolUseId, source, taskId, turnId, reentry, transcriptPath, agentTranscriptPath } = payload;
  const isNewSession = event === 'session/start' && (source === 'startup' || source === 'clear');
  if (toolUseId || isNewSession || (event === 'task/create' && taskId)) return undefined;
  const size = transcribed.includes(event) ? sizeOf(agentTranscriptPath ?? transcriptPath) : undefined;
  if (size !== undefined) return size;
  if (turnId && (event === 'prompt/submit' || (event === 'stop' && !reentry))) return undefined;
  // No host sends an event twice, so one that might be a repeat is new.
  return process.getBuiltinModule('node:crypto').randomUUID();
}

function idempotencyKey(
  event: EventFamily,
  host: Host | undefined,
  input: JsonObject,
  payload: PlainPayload,
): string {
  const mark = occurrence(event, payload);
  const identity = JSON.stringify([event, host, input, ...(mark === undefined ? [] : [mark])]);
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(identity).digest('hex');
}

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

/** The folder of the session, as the plugin's tools have it. An envelope's `cwd` follows the agent about. */
function workspaceOf({ host }: EventOptions, cwd?: string, invocationId?: string): RequestFacts['workspace'] {
  const wire = host && wireOf(host);
  const variable = wire?.caller.workspaceVariable;
  const project = variable && process.env[variable];
  if (project) return available('environment', { root: project });
  // In a run that no host started, the event names the workspace.
  const isInSession = wire?.caller.startsHooksInSession && process.env[wire.rootVariable] && !invocationId;
  return cwd && (!isInSession || cwd === process.cwd())
    ? available('request', { root: cwd })
    : available('cwd', { root: process.cwd() });
}

export function eventFacts(
  options: EventOptions,
  canonical: CanonicalEvent,
  invocationId?: string,
): RequestFacts {
  const { host, routeId, root } = options;
  const { sessionId, cwd, agentId, agentType, toolUseId } = plainPayload(canonical.payload);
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
    workspace: workspaceOf(options, cwd, invocationId),
    plugin: available('artifact', { ...options.plugin, root }),
    lineage: agentId
      ? available('request', { agentId, ...(agentType && { agentType }) })
      : unavailable('The event names no subagent.'),
    terminal: unavailable('A hook has no terminal.'),
  };
}
