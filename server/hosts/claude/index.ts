import { isText, optional, text, textList, textMap } from '../shared/field-shapes.ts';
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
  refusesAfterBom: ['servers'],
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
