import type { Tolerance } from '../tolerance.ts';

const tools = `Agent AskUserQuestion Bash BashOutput CronCreate CronDelete CronList Edit EnterPlanMode
  EnterWorktree ExitPlanMode ExitWorktree Glob Grep KillShell LS LSP Monitor MultiEdit NotebookEdit
  NotebookRead PowerShell Read SendMessage Skill SlashCommand Task TaskCreate TaskGet TaskList TaskOutput
  TaskStop TaskUpdate TodoRead TodoWrite ToolSearch WebFetch WebSearch Write`;

export const claudeTolerance: Tolerance = {
  isObserved: true,
  checksPaths: true,
  dropsLinks: false,
  readsMarkdownAfterBom: true,
  refusesHooksAfterBom: true,
  withoutFrontmatter: 'drops all its fields',
  otherEvents: [
    'CwdChanged',
    'DirectoryAdded',
    'WorktreeCreate',
    'WorktreeRemove',
    'MessageDisplay',
    'Interrupt',
  ],
  tools: tools.split(/\s+/),
  toolPrefix: (plugin, server) => `mcp__plugin_${plugin}_${server}__`.replace(/[^\w-]/g, '_'),
};
