import { hookDocument } from '../hook-document.ts';
import { mcpDocument, variable } from '../mcp-document.ts';
import type { HostFiles } from '../types.ts';

export const claudeFiles: HostFiles = {
  marketplace: ({ name }) => name,
  documents(plugin) {
    const { name, version, description } = plugin;
    return {
      '.claude-plugin/plugin.json': { name, version, description, author: { name } },
      '.claude-plugin/marketplace.json': {
        name,
        description,
        owner: { name },
        plugins: [{ name, source: './' }],
      },
      ...(plugin.hooks.length > 0 && {
        'hooks/hooks.json': hookDocument(plugin.hooks, variable('CLAUDE_PLUGIN_ROOT')),
      }),
      ...(plugin.servers.length > 0 && { '.mcp.json': mcpDocument(plugin, variable('CLAUDE_PLUGIN_ROOT')) }),
    };
  },
};
