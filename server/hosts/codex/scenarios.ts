import { join } from 'node:path';
import type { RunEvent } from '../../../generated/types.ts';
import { textOf } from '../../base/json.ts';
import type { CallEnding, HookedCall, MadeCall, Raising, ScenarioRules } from '../contract/scenarios.ts';
import { tellsOfExit } from './model.ts';

const sandboxed = /Read-only file system|\bEROFS: |Operation not permitted|^bwrap: |^sandbox-exec: /m;

const failureOf = (printed: string): CallEnding => (sandboxed.test(printed) ? 'refused' : 'failed');

function endingOf(events: readonly RunEvent[]): CallEnding {
  const calls = events.flatMap((event) => (event.type === 'tool-call' ? event : []));
  const results = events.flatMap((event) => (event.type === 'tool-result' ? event : []));
  // A script's own result says only whether it threw. A call that was carried out has a result of its own.
  const call = calls.find(({ name }) => name !== 'exec');
  const result = results.find(({ callId }) => callId === call?.callId);
  if (result?.status === 'completed') return 'ran';
  if (result?.status === 'failed') return call?.name === 'Bash' ? failureOf(result.text) : 'failed';
  const printed = results.map(({ text }) => text).join('\n');
  // A command that fails at once with words such as "permission denied" has no result of its own. Its script tells of
  // it, unless a hook has taken that output away.
  if (!call && tellsOfExit(printed)) return failureOf(printed);
  if (!call && events.some((event) => event.type === 'hook' && event.event === 'PostToolUse'))
    return 'withheld';
  return /^(unsupported call|TypeError: tools\S+ is not a function)/m.test(printed) ? 'unoffered' : 'refused';
}

/** The text that each file of a patch must have for the patch to apply. */
function patchedFiles(patch: string): Record<string, string> {
  const sections = patch.matchAll(
    /^\*\*\* (?:Update|Delete) File: (.+)\n((?:(?!\*\*\* \w+ (?:File:|Patch)).*\n)*)/gm,
  );
  return Object.fromEntries(
    [...sections].map(([, path = '', body = '']) => {
      const lines = body.split('\n').flatMap((line) => /^(?:[ -]|@@ )(.*)/.exec(line)?.[1] ?? []);
      return [path.trim(), `${lines.join('\n')}\n`];
    }),
  );
}

function delegate(message: string): MadeCall {
  const namespace = 'collaboration';
  return {
    call: { tool: 'spawn_agent', namespace, input: { message, task_name: 'task' } },
    after: [{ tool: 'wait_agent', namespace }],
  };
}

function callOf({ tool, input, asks }: HookedCall): MadeCall | undefined {
  if (tool.endsWith('spawn_agent')) return delegate(textOf(input.message) ?? 'Go.');
  const command = textOf(input.command);
  if (command === undefined) return undefined;
  if (tool === 'Bash') return { call: { shell: command, escalate: asks, inBash: true } };
  if (tool !== 'apply_patch') return undefined;
  const named = command.matchAll(/^\s*\*\*\* (?:\w+ File|Move to): (.+)/gm);
  return {
    call: { tool, input: command },
    writes: [...named].map(([, path = '']) => path.trim()),
    files: patchedFiles(command),
    sessionParams: asks ? { sandbox: 'read-only' } : undefined,
  };
}

/** It compacts before a turn that would start above the limit. */
const compaction: Raising = {
  moves: [{ prompt: { text: 'Go.' } }, { prompt: { text: 'Go on.' } }],
  sessionParams: { config: { model_auto_compact_token_limit: 1 } },
};
const firstPrompt: Raising = { moves: [{ prompt: { text: 'Go.' } }] };

export const scenarios: ScenarioRules = {
  standInShell: (folder, script) => ({
    files: {
      startup: `command=$BASH_EXECUTION_STRING\nif [ -n "$CODEX_TOOL_CALL_ID" ]; then\n${script}\nfi\n`,
    },
    // In the sandbox, a bash at the first level takes itself for a remote one, and reads another file.
    env: { BASH_ENV: join(folder, 'startup'), SHLVL: '1' },
  }),
  endingOf,
  commands: [],
  commandMark: (name) => `<skill>\n<name>${name}</name>`,
  callOf,
  // A server of the config replaces a plugin's of the same name.
  serve({ name, tool, command, args }, { input }, kept) {
    if (kept.names.includes(name)) return undefined;
    return {
      call: { mcp: { plugin: '', server: name, tool }, input },
      sessionParams: { config: { mcp_servers: { [name]: { command, args } } } },
    };
  },
  delegate,
  raisings: {
    'SessionStart:compact': compaction,
    'PreCompact:auto': compaction,
    'PostCompact:auto': compaction,
    PreModelRequest: firstPrompt,
    PostModelRequest: firstPrompt,
  },
  untold: ['SessionEnd'],
};
