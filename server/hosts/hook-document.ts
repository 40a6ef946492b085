import type { HookExecutable } from '../../generated/types.ts';

/** Hosts hand this to a shell, and the plugin's folder may have a space in its name. */
export function hookCommand({ path }: HookExecutable, rootToken: string): string {
  return `node "${rootToken}/${path.replace(/["$`\\]/g, '\\$&')}"`;
}

/** Each hook as `spell` writes it, under its native event. */
export function hooksByEvent(
  hooks: readonly HookExecutable[],
  spell: (hook: HookExecutable) => object,
): Record<string, object[]> {
  const events: Record<string, object[]> = {};
  for (const hook of hooks) events[hook.nativeEvent] = [...(events[hook.nativeEvent] ?? []), spell(hook)];
  return events;
}

/** The hook document that Claude Code and Codex both read. */
export function hookDocument(hooks: readonly HookExecutable[], rootToken: string): unknown {
  return {
    hooks: hooksByEvent(hooks, (hook) => ({
      matcher: hook.matcher,
      hooks: [{ type: 'command', command: hookCommand(hook, rootToken), timeout: hook.timeoutSeconds }],
    })),
  };
}
