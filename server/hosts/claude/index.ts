import { defineHost, type HostDefinition } from '../contract/host.ts';
import { isText, optional, text, textList, textMap } from '../shared/field-shapes.ts';
import { deferredTool, documentPlaces } from '../shared/plugin.ts';
import { files } from './files.ts';
import { hooks } from './hooks.ts';
import { install } from './install.ts';
import { wire } from './wire.ts';

const tools = `Agent AskUserQuestion Bash BashOutput CronCreate CronDelete CronList Edit EnterPlanMode
  EnterWorktree ExitPlanMode ExitWorktree Glob Grep KillShell LS LSP Monitor MultiEdit NotebookEdit
  NotebookRead PowerShell Read SendMessage Skill SlashCommand Task TaskCreate TaskGet TaskList TaskOutput
  TaskStop TaskUpdate TodoRead TodoWrite ToolSearch WebFetch WebSearch Write`;

export const host: HostDefinition = defineHost({
  wire,
  files,
  hooks,
  install,
  shortLabel: 'Claude',
  isObserved: true,
  terminal: { command: install.executable, args: [] },
  runs: async () => (await import('./trial.ts')).trials,
  layout: {
    manifest: '.claude-plugin/plugin.json',
    manifests: ['.claude-plugin/plugin.json'],
    loadsWithoutManifest: true,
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
  },
  tolerance: {
    checksPaths: true,
    dropsLinks: false,
    readsMarkdownAfterBom: true,
    refusesAfterBom: ['servers', 'hooks'],
    shapes: {
      manifest: {
        loses: 'the plugin',
        fields: {
          name: {
            expected: 'a name without spaces, such as "my-plugin"',
            accepts: (value) => isText(value) && /^[^ ]+$/.test(value),
          },
          version: text,
        },
      },
      group: { loses: 'these hooks', fields: { matcher: text } },
      handler: {
        loses: 'this hook',
        fields: {
          timeout: optional('a number of seconds above 0', (value) => typeof value === 'number' && value > 0),
        },
      },
      server: {
        loses: 'the server',
        fields: {
          type: {
            expected: '"http" or "sse" for a server with a URL',
            accepts: (value, { url, command }) => isText(value) || !url || isText(command),
          },
          args: textList,
          env: textMap,
        },
      },
    },
    withoutFrontmatter: 'drops all its fields',
    tools: tools.split(/\s+/),
    toolPrefix: (plugin, server) => `mcp__plugin_${plugin}_${server}__`.replace(/[^\w-]/g, '_'),
  },
  offers: {
    tool: ({ plugin, server, name, definition }) =>
      deferredTool(`mcp__plugin_${plugin}_${server}__${name}`.replaceAll('.', '_'), definition),
    document({ plugin, kind, name, description, fields, body }) {
      const qualified = `${plugin}:${name}`;
      const listed = `${qualified}: ${description}`;
      if (kind === 'agent') {
        const note = 'The name and description are listed. The body loads in the subagent’s own context.';
        return { observed: false, name: qualified, listed, loaded: body, note };
      }
      const offer = { name: `/${qualified}`, loaded: body };
      if (fields['disable-model-invocation'] === true)
        return { ...offer, observed: false, listed: '', note: 'Not listed: only the user can invoke it.' };
      return { ...offer, observed: true, listed, note: 'The name and description are listed.' };
    },
  },
  servers: {
    folders: { CLAUDE_PLUGIN_ROOT: 'root', CLAUDE_PLUGIN_DATA: 'data', CLAUDE_PROJECT_DIR: 'project' },
    environment: /^([A-Za-z_]\w*)(?::-(.*))?$/,
    appliesCwd: false,
    keys: { headers: 'headers' },
    reach: (path) => `Write "\${CLAUDE_PLUGIN_ROOT}/${path}".`,
  },
});
