import { documentPlaces } from '../document-places.ts';
import type { HostLayout } from '../layout-types.ts';

export const claudeLayout: HostLayout = {
  manifest: '.claude-plugin/plugin.json',
  manifests: ['.claude-plugin/plugin.json'],
  marketplace: '.claude-plugin/marketplace.json',
  documents: documentPlaces({ skill: 'adds', command: 'replaces', agent: 'replaces', rule: 'ignored' }),
  hooks: { standard: 'hooks/hooks.json', declared: 'adds' },
  mcpServers: { standard: '.mcp.json', declared: 'adds' },
  otherParts: [
    { name: 'language servers', path: '.lsp.json', field: 'lspServers' },
    { name: 'output styles', path: 'output-styles', field: 'outputStyles' },
  ],
  findsNestedSkills: false,
  findsInnerSkills: false,
  findsRootSkill: true,
  ignoresBarePaths: false,
  readsEntries: true,
};
