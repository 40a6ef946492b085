import type { HostFiles } from '../contract/plugin.ts';
import { hookDocument } from '../shared/hook-document.ts';
import { mcpDocument } from '../shared/mcp-document.ts';
import { dropsMarkdown } from './markdown.ts';
import { dropsRemote, spelling } from './servers.ts';
import { wire } from './wire.ts';

export const marketplaceFile = '.agents/plugins/marketplace.json';

export const files: HostFiles = {
  marketplace: ({ name }) => name,
  dropsMarkdown,
  dropsRemote,
  documents: ({ name, version, description, logo, kinds, servers, hooks }) => ({
    '.codex-plugin/plugin.json': {
      name,
      version,
      description,
      ...(logo && { interface: { logo: `./${logo}` } }),
      ...(kinds.has('skill') && { skills: './skills/' }),
      // Without these keys Codex falls back to Claude's `hooks/hooks.json` and `.mcp.json`.
      hooks: hooks.length > 0 ? './.codex-plugin/hooks.json' : { hooks: {} },
      mcpServers: servers.length > 0 ? './.codex-plugin/mcp.json' : {},
    },
    [marketplaceFile]: {
      name,
      plugins: [{ name, source: { source: 'local', path: './' } }],
    },
    ...(hooks.length > 0 && {
      '.codex-plugin/hooks.json': hookDocument(hooks, wire, name),
    }),
    ...(servers.length > 0 && { '.codex-plugin/mcp.json': mcpDocument(servers, spelling) }),
  }),
};
