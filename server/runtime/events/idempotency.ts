import type { EventFamily, Host, JsonObject } from '../../../generated/types.ts';
import type { PlainPayload } from '../../hosts/contract/payload.ts';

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

export function idempotencyKey(
  event: EventFamily,
  host: Host | undefined,
  input: JsonObject,
  payload: PlainPayload,
): string {
  const mark = occurrence(event, payload);
  const identity = JSON.stringify([event, host, input, ...(mark === undefined ? [] : [mark])]);
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(identity).digest('hex');
}
