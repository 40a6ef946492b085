import { documentPlaces } from '../document-places.ts';
import type { HostLayout } from '../layout-types.ts';

export const codexLayout: HostLayout = {
  manifest: '.codex-plugin/plugin.json',
  manifests: ['.codex-plugin/plugin.json', '.claude-plugin/plugin.json'],
  marketplace: '.agents/plugins/marketplace.json',
  documents: documentPlaces({ skill: 'replaces', command: 'replaces', agent: 'ignored', rule: 'ignored' }),
  hooks: { standard: 'hooks/hooks.json', declared: 'replaces' },
  mcpServers: { standard: '.mcp.json', declared: 'replaces' },
  otherParts: [{ name: 'connectors to hosted apps', path: '.app.json', field: 'apps' }],
  findsNestedSkills: true,
  findsInnerSkills: true,
  findsRootSkill: false,
  ignoresBarePaths: true,
  readsEntries: false,
};
