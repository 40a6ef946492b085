import { hookCommand, hooksByEvent } from '../hook-document.ts';
import { mcpDocument, variable } from '../mcp-document.ts';
import type { HostFiles } from '../types.ts';

export const cursorFiles: HostFiles = {
  documents(plugin) {
    const { name, version, description, hasSkills, hooks, anyTargetHas } = plugin;
    return {
      '.cursor-plugin/plugin.json': {
        name,
        version,
        description,
        ...(hasSkills && { skills: './skills/' }),
        ...(anyTargetHas.hooks && { hooks: './.cursor-plugin/hooks.json' }),
        ...(anyTargetHas.servers && { mcpServers: './.cursor-plugin/mcp.json' }),
      },
      ...(anyTargetHas.hooks && {
        '.cursor-plugin/hooks.json': {
          version: 1,
          hooks: hooksByEvent(hooks, (hook) => ({
            command: hookCommand(hook, variable('CURSOR_PLUGIN_ROOT')),
            matcher: hook.matcher,
            timeout: hook.timeoutSeconds,
          })),
        },
      }),
      ...(anyTargetHas.servers && {
        '.cursor-plugin/mcp.json': mcpDocument(plugin, variable('CURSOR_PLUGIN_ROOT')),
      }),
    };
  },
};
