import { defineHost, type HostDefinition } from '../contract/host.ts';
import { documentPlaces, matchedOn } from '../shared/plugin.ts';
import { envelopes } from './envelopes.ts';
import { files } from './files.ts';
import { install } from './install.ts';
import { verdicts } from './verdict.ts';
import { wire } from './wire.ts';

// Documented, not observed. The documentation names no shell and no default timeout, so those are assumed.

export const host: HostDefinition = defineHost({
  wire,
  files,
  envelopes,
  verdicts,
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
    refusesHooksAfterBom: false,
    refusesAfterBom: [],
    shapes: {},
    withoutFrontmatter: 'may skip it',
    otherEvents: ['beforeTabFileRead', 'afterTabFileEdit'],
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
  hooks: {
    grouped: false,
    bareInlineEvents: true,
    defaultType: 'command',
    types: ['command', 'prompt'],
    keys: ['failClosed', 'loop_limit'],
    usesUserShell: false,
    substitutesInCommand: false,
    variables: {
      root: ['CURSOR_PLUGIN_ROOT'],
      data: [],
      project: ['CURSOR_PROJECT_DIR', 'CLAUDE_PROJECT_DIR'],
      session: [],
      envFile: {},
    },
    stdinEnding: '',
    waitsForOutput: true,
    timeoutSeconds: 60,
    eventTimeoutSeconds: {},
    matchedFields: {
      ...matchedOn('tool_name', 'preToolUse', 'postToolUse', 'postToolUseFailure'),
      ...matchedOn('command', 'beforeShellExecution', 'afterShellExecution'),
      ...matchedOn('subagent_type', 'subagentStart', 'subagentStop'),
    },
    inlineFlags: false,
    aliases: {},
  },
  servers: {
    folders: { CURSOR_PLUGIN_ROOT: 'root', workspaceFolder: 'project', userHome: 'home' },
    environment: /^(?:env:)?([A-Za-z_]\w*)$/,
    appliesCwd: true,
    keys: { headers: 'headers' },
    reach: (path) => `Write "\${CURSOR_PLUGIN_ROOT}/${path}".`,
  },
});
