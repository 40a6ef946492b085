import type {
  EventRoute,
  HookExecutable,
  Host,
  Manifest,
  NativeHook,
  Surface,
} from '../../../generated/types.ts';
import { describeHandler } from '../hooks/describe.ts';
import { handlersByRoute } from '../hooks/handlers.ts';
import { reachOf } from './hook-reach.ts';
import type { LeafDraft } from './types.ts';

function leafOf(routeId: string, hosts: Host[], canonical: boolean): Omit<LeafDraft, 'kind'> {
  const native = hosts.map((host): Surface => ({ kind: 'event', host }));
  const surfaces: Surface[] = canonical ? [{ kind: 'event' }, ...native] : native;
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

/** A configured hook is one leaf, with its event as the first of its hosts spells it. */
function hookLeaves(hooks: readonly HookExecutable[]): LeafDraft[] {
  const leaves = new Map<string, LeafDraft>();
  for (const { kind, routeId, nativeEvent, source } of hooks) {
    if (kind !== 'config' || leaves.has(routeId)) continue;
    const hosts = hooks.filter((hook) => hook.routeId === routeId).map(({ host }) => host);
    leaves.set(routeId, { ...leafOf(routeId, hosts, false), kind: 'hook', event: nativeEvent, source });
  }
  return [...leaves.values()];
}

/** A plain plugin's handler. Only a command can be run. */
function handlerLeaf(manifest: Manifest, routeId: string, hooks: readonly NativeHook[]): LeafDraft {
  const hosts = hooks.map(({ host }) => host);
  return {
    ...leafOf(routeId, hosts, false),
    ...reachOf(manifest, routeId, hooks),
    kind: 'hook',
    execution: hooks.some(({ type }) => type === 'command') ? 'invoke' : 'document',
    event: hooks[0]?.nativeEvent,
    source: hooks[0]?.source,
    description: describeHandler(hooks),
  };
}

export function eventLeaves(manifest: Manifest): LeafDraft[] {
  return [
    ...manifest.routes.events.map(routeLeaf),
    ...hookLeaves(manifest.executables.hooks),
    ...[...handlersByRoute(manifest)].map(([routeId, hooks]) => handlerLeaf(manifest, routeId, hooks)),
  ];
}
