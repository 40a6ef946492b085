import type { HostFiles } from '../types.ts';

export const codexFiles: HostFiles = {
  marketplace: ({ name }) => name,
  documents({ name, version, description, hasSkills, servers }) {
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
        // Without this key Codex falls back to Claude's `.mcp.json`.
        mcpServers: servers.length > 0 ? './.codex-plugin/mcp.json' : {},
      },
      '.agents/plugins/marketplace.json': {
        name,
        plugins: [{ name, source: { source: 'local', path: './' } }],
      },
      ...(servers.length > 0 && { '.codex-plugin/mcp.json': { mcpServers: Object.fromEntries(launches) } }),
    };
  },
};
