import type { HostLayout } from '../layout-types.ts';

export const claudeLayout: HostLayout = {
  manifest: '.claude-plugin/plugin.json',
  manifests: ['.claude-plugin/plugin.json'],
  marketplace: '.claude-plugin/marketplace.json',
  documents: {
    skill: { standard: 'skills', declared: 'adds' },
    command: { standard: 'commands', declared: 'replaces' },
    agent: { standard: 'agents', declared: 'replaces' },
    rule: { standard: 'rules', declared: 'ignored' },
  },
  hooks: { standard: 'hooks/hooks.json', declared: 'adds' },
  mcpServers: { standard: '.mcp.json', declared: 'adds' },
  findsNestedSkills: false,
  findsInnerSkills: false,
  findsRootSkill: true,
  ignoresBarePaths: false,
  readsEntries: true,
};
