import type { Drop, EventRoute, Host, Manifest, Surface } from '../../../generated/types.ts';
import { isHost, labelOf } from '../../hosts/wire/index.ts';
import { describeHandler } from '../hooks/describe.ts';
import { type Hook, hooksOf, writtenHooksOf } from '../hooks/hooks.ts';
import type { LeafDraft } from './contents.ts';

/** Which of the build's hosts run one handler of a plain plugin, and why each of the others does not. */
function reachOf(
  manifest: Manifest,
  routeId: string,
  handlers: readonly Hook[],
): { hosts: Host[]; dropped?: Drop[] } {
  const hosts: Host[] = [];
  const dropped: Drop[] = [];
  for (const host of manifest.projections.map((projection) => projection.host).filter(isHost)) {
    const own = handlers.find((hook) => hook.host === host);
    // Names are given host by host, so one entry of a file can have two.
    const found =
      own ??
      writtenHooksOf(manifest).find(
        (hook) =>
          hook.host === host &&
          handlers.some(({ source, pointer }) => source === hook.source && pointer === hook.pointer),
      );
    const idle = found
      ? found.whyNotLoaded
      : `${labelOf(host)} does not take this handler from ${handlers[0]?.source}.`;
    if (!idle) hosts.push(host);
    const reason = idle ?? (own ? undefined : `For ${labelOf(host)} it is listed as \`${found?.routeId}\`.`);
    if (reason) dropped.push({ leaf: routeId, host, reason });
  }
  return { hosts, ...(dropped.length > 0 && { dropped }) };
}

function runtimesOf(manifest: Manifest, routeId: string): Pick<LeafDraft, 'runtimes'> {
  const runtimes = hooksOf(manifest, routeId).flatMap(
    ({ host, wrapper }): NonNullable<LeafDraft['runtimes']> => {
      if (wrapper?.shared) return [{ host, runtime: 'shared', server: wrapper.shared.server }];
      return wrapper?.whyNotShared ? [{ host, runtime: 'standalone', reason: wrapper.whyNotShared }] : [];
    },
  );
  return runtimes.length > 0 ? { runtimes } : {};
}

function leafOf(routeId: string, hosts: Host[], canonical: boolean): Omit<LeafDraft, 'kind'> {
  const onHosts = hosts.map((host): Surface => ({ kind: 'event', host }));
  const surfaces: Surface[] = canonical ? [{ kind: 'event' }, ...onHosts] : onHosts;
  const name = routeId.slice(routeId.indexOf(':') + 1);
  return {
    key: routeId,
    routeId,
    name,
    hosts,
    surfaces,
    execution: surfaces.length > 0 ? 'invoke' : 'document',
  };
}

function routeLeaf({ id, event, source, hosts, execution }: EventRoute): LeafDraft {
  return { ...leafOf(id, hosts, execution.entry !== undefined), kind: 'event', event, source };
}

/** A configured hook, or a plain one. Its event is as the first of its hosts spells it. Only a command can be run. */
function hookLeaf(manifest: Manifest, routeId: string): LeafDraft {
  const hooks = hooksOf(manifest, routeId);
  const written = writtenHooksOf(manifest, routeId);
  const hosts = hooks.map(({ host }) => host);
  return {
    ...leafOf(routeId, hosts, false),
    kind: 'hook',
    execution: hooks.some(({ type }) => type === 'command') ? 'invoke' : 'document',
    event: written[0]?.nativeEvent,
    source: written[0]?.source,
    ...(!hooks[0]?.wrapper && {
      ...reachOf(manifest, routeId, written),
      description: describeHandler(written),
    }),
  };
}

export function eventLeaves(manifest: Manifest): LeafDraft[] {
  const others = writtenHooksOf(manifest).flatMap(({ routeId, wrapper }) =>
    wrapper?.kind === 'event-route' ? [] : routeId,
  );
  return [
    ...manifest.routes.events.map(routeLeaf),
    ...[...new Set(others)].map((routeId) => hookLeaf(manifest, routeId)),
  ].map((leaf) => ({ ...leaf, ...runtimesOf(manifest, leaf.key) }));
}
