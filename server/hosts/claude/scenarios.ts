import { join } from 'node:path';
import { textOf } from '../../base/json.ts';
import type { Call } from '../contract/model.ts';
import type { HookedCall, MadeCall, Move, ScenarioRules } from '../contract/scenarios.ts';

const readers = ['Read', 'Grep', 'Glob'];
const writers = ['Write', 'Edit', 'NotebookEdit'];

const prompts = (...texts: string[]): Move[] => texts.map((text) => ({ prompt: { text } }));

const askRule = ({ tool, asks }: HookedCall): string[] =>
  asks ? [`--settings=${JSON.stringify({ permissions: { ask: [tool] } })}`] : [];

function delegate(prompt: string, type = 'general-purpose'): MadeCall {
  const input = { description: 'A task', prompt, subagent_type: type, run_in_background: false };
  return { call: { tool: 'Agent', input } };
}

function callOf({ tool, input }: HookedCall): MadeCall | undefined {
  const call: Call = { tool, input };
  // In the background, a command would outlast its stand-in.
  if (tool === 'Bash') return { call: { tool, input: { ...input, run_in_background: undefined } } };
  if (tool === 'Skill') return { call };
  if (tool === 'Agent') return { call: { tool, input: { ...input, run_in_background: false } } };
  // Naming Grep or Glob is what gives the model that tool.
  if (readers.includes(tool)) return { call, args: tool === 'Read' ? [] : [`--allowedTools=${tool}`] };
  // The proxy of a rehearsal leads nowhere.
  if (tool === 'WebFetch' || tool === 'WebSearch') return { call };
  const path = textOf(input.file_path ?? input.notebook_path);
  if (!writers.includes(tool) || path === undefined) return undefined;
  // It changes no file that the model has not read, and an edit needs the text that it replaces.
  const old = textOf(input.old_string);
  return { call, writes: [path], before: [{ read: path }], files: old ? { [path]: old } : undefined };
}

export const scenarios: ScenarioRules = {
  standInShell(folder, script) {
    // It also starts the shell to read the user's settings. Only the model's commands are followed by `pwd`.
    const shell = `#!/bin/sh\ncommand="$*"\ncase "$command" in *"pwd -P >|"*)\n${script}\n;; esac\nexec bash "$@"\n`;
    return { files: { bash: shell }, env: { CLAUDE_CODE_SHELL: join(folder, 'bash') } };
  },
  endingOf([call, ...events]) {
    const callId = call?.type === 'tool-call' && call.callId;
    const result = events.find((event) => event.type === 'tool-result' && event.callId === callId);
    if (result?.type !== 'tool-result') return 'refused';
    if (result.status !== 'refused') return result.status === 'failed' ? 'failed' : 'ran';
    return /^<tool_use_error>(Error: No such tool|Unknown skill)/.test(result.text) ? 'unoffered' : 'refused';
  },
  commands: ['clear', 'compact'],
  commandMark: (name) => `<command-name>/${name}</command-name>`,
  callOf(hooked) {
    const made = callOf(hooked);
    return made && { ...made, args: [...(made.args ?? []), ...askRule(hooked)] };
  },
  serve({ name, command, args }, hooked, kept) {
    // Only turning off all of the plugin's servers makes sure that the call does not reach one of them.
    const others = kept.names.length === 0 ? ['--strict-mcp-config'] : [];
    if (others.length === 0 && name.startsWith(`plugin_${kept.plugin}_`)) return undefined;
    const config = JSON.stringify({ mcpServers: { [name]: { command, args } } });
    return {
      call: { tool: hooked.tool, input: hooked.input },
      args: [...others, `--mcp-config=${config}`, ...askRule(hooked)],
    };
  },
  delegate,
  raisings: {
    'SessionStart:clear': { moves: prompts('Go.', '/clear', 'Go on.'), at: 1 },
    'SessionStart:compact': { moves: prompts('Go.', '/compact', 'Go on.'), at: 1 },
    'PreCompact:manual': { moves: prompts('Go.', '/compact') },
    'PostCompact:manual': { moves: prompts('Go.', '/compact') },
    'Setup:init': { moves: prompts('Go.'), args: ['--init'] },
  },
  untold: ['SessionEnd'],
};
