import { mcpDocument, variable } from '../mcp-document.ts';
import type { HostFiles } from '../types.ts';

export const cursorFiles: HostFiles = {
  documents(plugin) {
    const { name, version, description, hasSkills, servers } = plugin;
    return {
      '.cursor-plugin/plugin.json': {
        name,
        version,
        description,
        ...(hasSkills && { skills: './skills/' }),
        ...(servers.length > 0 && { mcpServers: './.cursor-plugin/mcp.json' }),
      },
      ...(servers.length > 0 && {
        '.cursor-plugin/mcp.json': mcpDocument(plugin, variable('CURSOR_PLUGIN_ROOT')),
      }),
    };
  },
};
