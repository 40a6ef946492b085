import type { Drop, Host, Manifest, NativeHook } from '../../../generated/types.ts';
import { hookRulesOf } from '../../hosts/hooks.ts';
import { getHost, knownEvents } from '../../hosts/index.ts';
import { isHost, labelOf } from '../../hosts/wire/index.ts';
import { whyNotRunnable } from '../hooks/describe.ts';

/** Why a host never runs a handler that it reads, if it never does. */
function whyIdle(hook: NativeHook): string | undefined {
  const { host, nativeEvent, type } = hook;
  if (![...knownEvents(host), ...getHost(host).tolerance.otherEvents].includes(nativeEvent))
    return `${labelOf(host)} has no event \`${nativeEvent}\`.`;
  return hookRulesOf(host).types.includes(type) ? undefined : whyNotRunnable(hook);
}

/** Which of the build's hosts run one handler of a plain plugin, and why each of the others does not. */
export function reachOf(
  { projections, executables: { nativeHooks = [] } }: Manifest,
  routeId: string,
  handlers: readonly NativeHook[],
): { hosts: Host[]; dropped?: Drop[] } {
  const hosts: Host[] = [];
  const dropped: Drop[] = [];
  for (const host of projections.map((projection) => projection.host).filter(isHost)) {
    const own = handlers.find((hook) => hook.host === host);
    // Names are given host by host, so one entry of a file can have two.
    const found =
      own ??
      nativeHooks.find(
        (hook) =>
          hook.host === host &&
          handlers.some(({ source, pointer }) => source === hook.source && pointer === hook.pointer),
      );
    const idle = found
      ? whyIdle(found)
      : `${labelOf(host)} does not take this handler from ${handlers[0]?.source}.`;
    if (!idle) hosts.push(host);
    const reason = idle ?? (own ? undefined : `For ${labelOf(host)} it is listed as \`${found?.routeId}\`.`);
    if (reason) dropped.push({ leaf: routeId, host, reason });
  }
  return { hosts, ...(dropped.length > 0 && { dropped }) };
}
