import { mcpDocument, variable } from '../mcp-document.ts';
import type { HostFiles } from '../types.ts';

export const portableFiles: HostFiles = {
  documents(plugin) {
    const { name, version, description } = plugin;
    return {
      'plugin.json': { name, version, description },
      ...(plugin.servers.length > 0 && {
        'mcp.json': mcpDocument(plugin, variable('PLUGIN_ROOT'), { type: 'stdio' }),
      }),
    };
  },
};
