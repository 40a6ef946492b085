import type { EventFamily, Host, JsonObject } from '../../../generated/types.ts';
import { claudeEvents } from '../claude/wire.ts';
import { codexEvents } from '../codex/wire.ts';
import { isFamily } from '../contract/families.ts';
import { type Payload, type PlainPayload, plainPayload, readPayload } from '../contract/payload.ts';
import type { HostEvents, NativeEvent } from '../contract/wire.ts';
import { cursorEvents } from '../cursor/wire.ts';

export { families } from '../contract/families.ts';

export const hostEvents: Readonly<Record<Host, HostEvents>> = {
  claude: claudeEvents,
  codex: codexEvents,
  cursor: cursorEvents,
};

export function hasHooks(target: string): target is Host {
  return Object.hasOwn(hostEvents, target);
}

export function hostEvent(host: Host, family: string): NativeEvent | undefined {
  return isFamily(family) ? hostEvents[host].events[family] : undefined;
}

export function nativeEventOf(host: Host, family: string): string | undefined {
  return hostEvent(host, family)?.name;
}

export function decodeEnvelope(host: Host, envelope: JsonObject): Payload {
  return readPayload(envelope, hostEvents[host].sources);
}

/** Why `envelope` is not this event's, if it is not. */
export function envelopeFault(host: Host, family: EventFamily, envelope: JsonObject): string | undefined {
  const expected = nativeEventOf(host, family);
  const sent = envelope.hook_event_name;
  if (sent === undefined || sent === expected) return undefined;
  return `hook_event_name is ${JSON.stringify(sent)}, and this hook answers "${expected}".`;
}

/** The input that a run without a host takes for the same event. */
export function canonicalInput(host: Host, _family: string, envelope: JsonObject): PlainPayload {
  return plainPayload(decodeEnvelope(host, envelope));
}
