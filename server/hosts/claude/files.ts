import type { HostFiles } from '../contract/plugin.ts';
import { hookDocument } from '../shared/hook-document.ts';
import {
  type McpSpelling,
  mcpDocument,
  rootedLaunch,
  unlessEmpty,
  variable,
} from '../shared/mcp-document.ts';
import { wire } from './wire.ts';

const spelling: McpSpelling = {
  launch: (launch) => rootedLaunch(launch, variable(wire.rootVariable), { expandsEnvironment: true }),
  remote: ({ transport, url, headers }) => ({
    type: transport === 'sse' ? 'sse' : 'http',
    url,
    headers: unlessEmpty(headers),
  }),
};

export const files: HostFiles = {
  marketplace: ({ name }) => name,
  dropsMarkdown: ({ kind }) => (kind === 'rule' ? 'Claude Code loads no rules from a plugin.' : undefined),
  documents: ({ name, version, description, hooks, servers }) => ({
    '.claude-plugin/plugin.json': { name, version, description, author: { name } },
    '.claude-plugin/marketplace.json': {
      name,
      description,
      owner: { name },
      plugins: [{ name, source: './' }],
    },
    ...(hooks.length > 0 && { 'hooks/hooks.json': hookDocument(hooks, wire, name) }),
    ...(servers.length > 0 && { '.mcp.json': mcpDocument(servers, spelling) }),
  }),
};
