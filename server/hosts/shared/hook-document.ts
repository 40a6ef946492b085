import type { HookExecutable, JsonObject } from '../../../generated/types.ts';
import { limits } from '../../base/limits.ts';
import type { Wire } from '../contract/wire.ts';
import { variable } from './mcp-document.ts';

/** Time for Node to start, so that a guard that runs out of time can say so before its host gives up. */
const guardAllowanceSeconds = 2;

/** A hook's command and settings. The timeout is always written, since the hosts' defaults differ from ours. */
export function hookEntry(hook: HookExecutable, wire: Wire, plugin: string): JsonObject {
  // Hosts hand this to a shell, and the plugin's folder may have a space in its name.
  const command = `node "${variable(wire.rootVariable)}/${hook.path.replace(/["$`\\]/g, '\\$&')}"`;
  const timeout = Math.ceil(hook.timeoutSeconds ?? limits.defaultElapsedMs / 1000);
  if (!hook.guard) return { command, timeout };
  return {
    // The wrapper ignores the name. A host that has to stop the guard quotes its command as the reason.
    command: `${command} --plugin=${plugin}`,
    timeout: timeout + guardAllowanceSeconds,
    ...wire.guardKeys,
  };
}

/** A hook as Claude Code and Codex spell it: a command, or a call of the plugin's server with the same settings. */
function handlerOf(hook: HookExecutable, wire: Wire, plugin: string): object {
  const { command, ...settings } = hookEntry(hook, wire, plugin);
  if (!hook.shared) return { type: 'command', command, ...settings };
  const { server, fields } = hook.shared;
  return {
    type: 'mcp_tool',
    server: wire.sharedHooks?.server(plugin, server),
    tool: hook.id,
    input: Object.fromEntries(fields.map((field) => [field, variable(field)])),
    ...settings,
  };
}

/** Each hook as `spell` writes it, under its native event. */
export function hooksByEvent<Hook extends Pick<HookExecutable, 'nativeEvent'>>(
  hooks: readonly Hook[],
  spell: (hook: Hook) => object,
): Record<string, object[]> {
  const events: Record<string, object[]> = {};
  for (const hook of hooks) events[hook.nativeEvent] = [...(events[hook.nativeEvent] ?? []), spell(hook)];
  return events;
}

/** The hook document that Claude Code and Codex both read. */
export function hookDocument(hooks: readonly HookExecutable[], wire: Wire, plugin: string): unknown {
  return {
    hooks: hooksByEvent(hooks, (hook) => ({
      matcher: hook.matcher,
      hooks: [handlerOf(hook, wire, plugin)],
    })),
  };
}
