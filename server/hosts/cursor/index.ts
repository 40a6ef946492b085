import { defineHost, type HostDefinition } from '../contract/host.ts';
import { documentPlaces } from '../shared/plugin.ts';
import { files } from './files.ts';
import { hooks } from './hooks.ts';
import { install } from './install.ts';
import { wire } from './wire.ts';

export const host: HostDefinition = defineHost({
  wire,
  files,
  hooks,
  install,
  isObserved: false,
  layout: {
    manifest: '.cursor-plugin/plugin.json',
    manifests: ['.cursor-plugin/plugin.json'],
    marketplace: '.cursor-plugin/marketplace.json',
    documents: documentPlaces({
      skill: 'replaces',
      command: 'replaces',
      agent: 'replaces',
      rule: 'replaces',
    }),
    hooks: { standard: 'hooks/hooks.json', declared: 'replaces' },
    mcpServers: { standard: 'mcp.json', declared: 'replaces' },
    otherParts: [],
    findsNestedSkills: true,
    findsInnerSkills: false,
    findsRootSkill: true,
    ignoresBarePaths: false,
    readsEntries: true,
  },
  tolerance: {
    checksPaths: false,
    dropsLinks: false,
    readsMarkdownAfterBom: false,
    refusesAfterBom: [],
    shapes: {},
    withoutFrontmatter: 'may skip it',
    tools: ['Shell', 'Read', 'Write', 'Grep', 'Delete', 'Task'],
  },
  offers: {
    tool: ({ name, definition }) => ({
      observed: false,
      listed: name + definition,
      loaded: '',
      note: 'Counted as if the whole definition were listed.',
    }),
    document({ kind, name, description, fields, body }) {
      const offer = { observed: false, name: kind === 'rule' ? undefined : `/${name}` };
      if (kind === 'rule' && fields.alwaysApply === true)
        return { ...offer, listed: body, loaded: '', note: '`alwaysApply` puts it in every conversation.' };
      if (kind === 'command')
        return { ...offer, listed: '', loaded: body, note: 'Loads when the user runs it.' };
      const note = 'Counted as if the name and description were listed.';
      return { ...offer, listed: `${name}: ${description}`, loaded: body, note };
    },
  },
  servers: {
    folders: { CURSOR_PLUGIN_ROOT: 'root', workspaceFolder: 'project', userHome: 'home' },
    environment: /^(?:env:)?([A-Za-z_]\w*)$/,
    appliesCwd: true,
    keys: { headers: 'headers' },
    reach: (path) => `Write "\${CURSOR_PLUGIN_ROOT}/${path}".`,
  },
});
