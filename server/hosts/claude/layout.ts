import type { HostLayout, Tolerance } from '../contract/plugin.ts';
import { schemas } from './manifest.ts';
import { documents, nameOf } from './places.ts';

const tools = `Agent AskUserQuestion Bash BashOutput CronCreate CronDelete CronList Edit EnterPlanMode
  EnterWorktree ExitPlanMode ExitWorktree Glob Grep KillShell LS LSP Monitor MultiEdit NotebookEdit
  NotebookRead PowerShell Read SendMessage Skill SlashCommand Task TaskCreate TaskGet TaskList TaskOutput
  TaskStop TaskUpdate TodoRead TodoWrite ToolSearch WebFetch WebSearch Write
  ListAgents ReportFindings ScheduleWakeup Workflow`;

const reserved = `agent-skills anthropic-agent-skills anthropic-marketplace anthropic-plugins claude-code-marketplace
  claude-code-plugins claude-plugins-official knowledge-work-plugins life-sciences`;

export const layout: HostLayout = {
  manifest: '.claude-plugin/plugin.json',
  manifests: ['.claude-plugin/plugin.json'],
  loadsWithoutManifest: true,
  marketplace: '.claude-plugin/marketplace.json',
  marketplaces: ['.claude-plugin/marketplace.json'],
  reservedMarketplaces: reserved.split(/\s+/),
  underPluginRoot: /^[^./][^/]*$/,
  schemas,
  documents,
  nameOf,
  clashes: [
    { kinds: ['workflow'], keeps: 'last' },
    { kinds: ['workflow', 'command', 'skill'], keeps: 'first' },
    { kinds: ['agent'], keeps: 'last' },
  ],
  hooks: { standard: 'hooks/hooks.json', declared: 'adds', listed: 'overrides' },
  mcpServers: { standard: '.mcp.json', declared: 'adds', paths: /^(?!(.*\/)?\.\.\/)/ },
  otherParts: [
    { name: 'language servers', path: '.lsp.json', field: 'lspServers' },
    { name: 'output styles', path: 'output-styles', field: 'outputStyles' },
  ],
  findsRootSkill: true,
  standsIn: () => true,
  loadsFileOnce: true,
  hasDependencies: true,
};

const pluginToolStart = 'mcp__plugin_';

export const tolerance: Tolerance = {
  checksPaths: true,
  dropsLinks: false,
  readsMarkdownAfterBom: true,
  refusesAfterBom: ['servers', 'hooks'],
  withoutFrontmatter: 'drops all its fields',
  tools: tools.split(/\s+/),
  toolPrefix: (plugin, server) => `${pluginToolStart}${plugin}_${server}__`.replace(/[^\w-]/g, '_'),
  pluginToolStart,
};
