import { hookDocument } from '../hook-document.ts';
import { variable } from '../mcp-document.ts';
import type { HostFiles } from '../types.ts';

export const codexFiles: HostFiles = {
  marketplace: ({ name }) => name,
  documents({ name, version, description, hasSkills, servers, hooks }) {
    // Codex expands no variable here, and reads `cwd` from the plugin's folder.
    const launches = servers.map((server) => [
      server.name,
      { command: 'node', args: [`./${server.entry}`], cwd: '.' },
    ]);
    return {
      '.codex-plugin/plugin.json': {
        name,
        version,
        description,
        ...(hasSkills && { skills: './skills/' }),
        // Without these keys Codex falls back to Claude's `hooks/hooks.json` and `.mcp.json`.
        hooks: hooks.length > 0 ? './.codex-plugin/hooks.json' : { hooks: {} },
        mcpServers: servers.length > 0 ? './.codex-plugin/mcp.json' : {},
      },
      '.agents/plugins/marketplace.json': {
        name,
        plugins: [{ name, source: { source: 'local', path: './' } }],
      },
      ...(hooks.length > 0 && { '.codex-plugin/hooks.json': hookDocument(hooks, variable('PLUGIN_ROOT')) }),
      ...(servers.length > 0 && { '.codex-plugin/mcp.json': { mcpServers: Object.fromEntries(launches) } }),
    };
  },
};
