import { wires } from '../../../generated/hosts/wires.ts';
import type {
  EventFamily,
  Host,
  JsonObject,
  Manifest,
  McpExecutable,
  Target,
} from '../../../generated/types.ts';
import { type Fields, fields, textOf } from '../../base/json.ts';
import { isFamily } from '../contract/families.ts';
import { type Payload, type PlainPayload, plainPayload, readPayload } from '../contract/payload.ts';
import type { NativeEvent, Wire } from '../contract/wire.ts';

export const allWires: readonly Wire[] = Object.values(wires);

export const wireOf = (host: Host): Wire => wires[host];
export const labelOf = (host: Host): string => wires[host].label;

/** The host that gives itself this name over MCP. */
export function wireNamed(clientName = ''): Wire | undefined {
  return allWires.find(({ caller }) => caller.clientName.test(clientName));
}

export function isHost(target: string): target is Host {
  return Object.hasOwn(wires, target);
}

/** How the host names its session and workspace. Nothing for a target that is no host. */
export function callerOf(target = ''): Partial<Wire['caller']> {
  return isHost(target) ? wires[target].caller : {};
}

/** The experimental capabilities by which a server asks hosts to name the workspace in each call. */
export function workspaceCapabilities(): Record<string, Record<string, never>> {
  return Object.fromEntries(
    allWires.flatMap(({ caller }) => (caller.workspaceMeta ? [[caller.workspaceMeta.key, {}]] : [])),
  );
}

/** The file URL by which a call's `_meta` names the workspace. A Protocol session sends it for the host that it stands for. */
export function workspaceUrlIn(meta: Readonly<Fields> = {}): string | undefined {
  const urls = allWires.map(
    ({ caller: { workspaceMeta: at } }) => at && textOf(fields(meta[at.key])[at.field]),
  );
  return urls.find(Boolean);
}

export function hostEvent(host: Host, family: string): NativeEvent | undefined {
  return isFamily(family) ? wireOf(host).events[family] : undefined;
}

export function nativeEventOf(host: Host, family: string): string | undefined {
  return hostEvent(host, family)?.name;
}

export function decodeEnvelope(host: Host, envelope: JsonObject): Payload {
  return readPayload(envelope, wireOf(host).sources);
}

/** Why `envelope` is not this event's, if it is not. */
export function envelopeFault(host: Host, family: EventFamily, envelope: JsonObject): string | undefined {
  const expected = nativeEventOf(host, family);
  const sent = envelope.hook_event_name;
  if (sent === undefined || sent === expected) return undefined;
  return `hook_event_name is ${JSON.stringify(sent)}, and this hook answers "${expected}".`;
}

export function hasTarget({ projections }: Manifest, target: Target): boolean {
  return projections.some(({ host }) => host === target);
}

export function hostsOfServer({ hosts }: McpExecutable): Host[] {
  return hosts.filter(isHost);
}

/** The input that a run without a host takes for the same event. */
export function canonicalInput(host: Host, envelope: JsonObject): PlainPayload {
  return plainPayload(decodeEnvelope(host, envelope));
}
