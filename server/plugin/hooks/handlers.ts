import type { Manifest, NativeHook } from '../../../generated/types.ts';

const grouped = new WeakMap<Manifest, Map<string, NativeHook[]>>();

/** A plain plugin's handlers by route id, with one entry for each host that reads the handler. */
export function handlersByRoute(manifest: Manifest): ReadonlyMap<string, readonly NativeHook[]> {
  const known = grouped.get(manifest);
  if (known) return known;
  const routes = new Map<string, NativeHook[]>();
  for (const hook of manifest.executables.nativeHooks ?? [])
    routes.set(hook.routeId, [...(routes.get(hook.routeId) ?? []), hook]);
  grouped.set(manifest, routes);
  return routes;
}

export function handlersOf(manifest: Manifest, routeId: string): readonly NativeHook[] {
  return handlersByRoute(manifest).get(routeId) ?? [];
}
