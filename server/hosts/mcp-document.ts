import type { PluginFacts } from './types.ts';

/** An MCP document for a host that expands `rootToken` to the plugin's folder. */
export function mcpDocument({ servers }: PluginFacts, rootToken: string, extra: object = {}): unknown {
  const launches = servers.map(({ name, entry }) => [
    name,
    {
      ...extra,
      command: 'node',
      args: [`${rootToken}/${entry}`],
      env: { AGENT_BUNDLE_PLUGIN_ROOT: rootToken },
    },
  ]);
  return { mcpServers: Object.fromEntries(launches) };
}

/** `${NAME}`, for a host to expand. */
export function variable(name: string): string {
  return `\${${name}}`;
}
