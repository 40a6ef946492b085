import type { EventFamily, HookExecutable, Host, McpExecutable } from '../../../../generated/types.ts';
import { subagentFields } from '../../../hosts/contract/wire.ts';
import { hookRulesOf } from '../../../hosts/hooks.ts';
import { labelOf, nativeEventOf, wireOf } from '../../../hosts/wire/index.ts';
import { hookServerName } from '../../../plugin/hooks/shared.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import type { SharedHook } from '../../../runtime/events/contract.ts';
import { emitMcpServer, emitServerEntry, hooksChunk, mcpChunks } from '../mcp/emit.ts';
import { frameworkFiles } from '../modules/framework.ts';
import { modulePath } from '../modules/graph.ts';
import type { PartContext, PluginDraft } from '../part.ts';
import { sameName } from '../source/conventions.ts';
import { scanModules } from './scan.ts';

/** A hook's call names each field that it wants. Where an absent one fails the hook, only those that are always there. */
function fieldsOf(host: Host, nativeEvent: string, takesAbsent: boolean): string[] {
  const { common, events } = hookRulesOf(host).envelopes;
  const examples = Object.values(events[nativeEvent] ?? {});
  const own = examples
    .flatMap((example) => Object.keys(example))
    .filter((key) => takesAbsent || examples.every((example) => key in example));
  const ofSubagent = takesAbsent ? subagentFields : [];
  return [...new Set(['hook_event_name', ...Object.keys(common), ...own, ...ofSubagent])];
}

/**
 * The first compiled server that the host cannot take for another's. A plugin that has none is given one without routes.
 * Where all servers have one set of names, a user's own `github` would be sent each prompt and call, and fail each guard.
 */
function serverFor(context: PartContext, plugin: PluginDraft, host: Host): McpExecutable {
  const { mcpServers } = plugin.executables;
  const prefix = `${context.identity.name}-`;
  const isDistinct = (server: string): boolean =>
    server.startsWith(prefix) || wireOf(host).sharedHooks?.server(context.identity.name, server) !== server;
  const compiled = mcpServers.filter(({ launch, hosts }) => launch?.worker && hosts.includes(host));
  // One whose settings name an option does not start while that is missing or wrong, which would fail each guard.
  const distinct = compiled.find(({ name, launch }) => isDistinct(name) && !launch?.userConfig);
  if (distinct) return distinct;
  const name = hookServerName(context.identity.name);
  const isMade = plugin.routes.servers.some((server) => server.name === name && server.routes.length === 0);
  const named = mcpServers.find((server) => server.name === name);
  if (named && !isMade) throw sameName(`The server for shared hooks, ${name},`, configPath);
  if (!named) plugin.routes.servers.push({ name, routes: [] });
  const server = named ?? emitMcpServer(context, plugin, { name, routes: [] }, []);
  server.hosts = [...(named?.hosts ?? []), host];
  return server;
}

/** Where a hook that asks for the shared runtime runs in one host. */
export function shareHook(
  context: PartContext,
  plugin: PluginDraft,
  host: Host,
  event: EventFamily,
): Pick<HookExecutable, 'shared' | 'whyNotShared'> {
  const { sharedHooks } = wireOf(host);
  const nativeEvent = nativeEventOf(host, event) ?? event;
  if (!sharedHooks) return { whyNotShared: `${labelOf(host)} calls no server for a hook.` };
  if (!sharedHooks.events.includes(event))
    return { whyNotShared: `${labelOf(host)} is not known to call a server at ${nativeEvent}.` };
  const fields = fieldsOf(host, nativeEvent, sharedHooks.takesAbsentFields);
  return { shared: { server: serverFor(context, plugin, host).name, fields } };
}

/** Gives each server the hooks that it answers, by their ids. */
export function emitSharedHooks(plugin: PluginDraft, hooks: ReadonlyMap<string, SharedHook>): void {
  if (hooks.size === 0) return;
  const { providers, state } = plugin.routes;
  const onDemand = [...providers, state ?? []].flat().map(({ source }) => modulePath(source));
  for (const { name, launch } of plugin.executables.mcpServers) {
    const ids = plugin.executables.hooks.filter(({ shared }) => shared?.server === name).map(({ id }) => id);
    if (!launch || ids.length === 0) continue;
    const own = [...hooks].filter(([id]) => ids.includes(id));
    const entry = emitServerEntry(name, Object.fromEntries(own));
    plugin.files[plugin.files.findIndex(({ path }) => path === entry.path)] = entry;
    const modules = own.flatMap(([, { module, view }]) => [String(module), view?.module ?? []].flat());
    // A wrapper has the host's variables, and a guard that misses one may let a call through.
    const read = scanModules(plugin.files, [...modules, ...onDemand]).flatMap(({ variables }) => variables);
    launch.forwarded = [...new Set([...(launch.forwarded ?? []), 'AGENT_BUNDLE_EVAL_RECEIPTS', ...read])];
  }
  // Which hooks are shared is known only once the modules are linked, and their handlers read.
  const shipped = new Set(plugin.files.map(({ path }) => path));
  plugin.files.push(...frameworkFiles([hooksChunk, ...mcpChunks]).filter(({ path }) => !shipped.has(path)));
}
