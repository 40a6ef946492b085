import type { HostLayout } from '../layout-types.ts';

export const cursorLayout: HostLayout = {
  manifest: '.cursor-plugin/plugin.json',
  manifests: ['.cursor-plugin/plugin.json'],
  marketplace: '.cursor-plugin/marketplace.json',
  documents: {
    skill: { standard: 'skills', declared: 'replaces' },
    command: { standard: 'commands', declared: 'replaces' },
    agent: { standard: 'agents', declared: 'replaces' },
    rule: { standard: 'rules', declared: 'replaces' },
  },
  hooks: { standard: 'hooks/hooks.json', declared: 'replaces' },
  mcpServers: { standard: 'mcp.json', declared: 'replaces' },
  findsNestedSkills: true,
  findsInnerSkills: false,
  findsRootSkill: true,
  ignoresBarePaths: false,
  readsEntries: true,
};
