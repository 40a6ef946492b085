import { documentPlaces } from '../document-places.ts';
import type { HostLayout } from '../layout-types.ts';

export const cursorLayout: HostLayout = {
  manifest: '.cursor-plugin/plugin.json',
  manifests: ['.cursor-plugin/plugin.json'],
  marketplace: '.cursor-plugin/marketplace.json',
  documents: documentPlaces({ skill: 'replaces', command: 'replaces', agent: 'replaces', rule: 'replaces' }),
  hooks: { standard: 'hooks/hooks.json', declared: 'replaces' },
  mcpServers: { standard: 'mcp.json', declared: 'replaces' },
  otherParts: [],
  findsNestedSkills: true,
  findsInnerSkills: false,
  findsRootSkill: true,
  ignoresBarePaths: false,
  readsEntries: true,
};
