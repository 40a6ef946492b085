import type { EvalTranscriptEntry } from '../../../generated/types.ts';
import { type Fields, fields } from '../../base/json.ts';
import type { TrialReading } from '../contract/runs.ts';
import { amountOf, contentText, listOf, textOf, toolCall } from '../shared/stream-fields.ts';

function entriesOf(item: Fields): EvalTranscriptEntry[] {
  const used = (name: string, input: unknown, text: string): EvalTranscriptEntry[] => [
    toolCall(name, input),
    { role: 'tool-result', name, text, ...(item.status !== 'completed' && { isError: true }) },
  ];
  switch (item.type) {
    case 'agent_message':
      return [{ role: 'assistant', text: textOf(item.text) ?? '' }];
    case 'command_execution':
      return used('Bash', item.command, textOf(item.aggregated_output) ?? '');
    case 'file_change':
      return used('apply_patch', item.changes, String(item.status));
    case 'mcp_tool_call': {
      const text = textOf(fields(item.error).message) ?? contentText(fields(item.result).content);
      return used(`mcp__${item.server}__${item.tool}`, item.arguments, text);
    }
    case 'error':
      return [{ role: 'system', text: textOf(item.message) ?? '', isError: true }];
    case 'reasoning':
      return [];
    default:
      return [toolCall(String(item.type), { ...item, id: undefined, type: undefined })];
  }
}

/** Codex has no tool for skills. It adds one that the prompt names to the turn, and the model reads any other. */
function skillsUsed(items: readonly Fields[], session: readonly Fields[]): string[] {
  const added = session
    .map(({ payload }) => fields(payload))
    .filter(({ role }) => role === 'user')
    .flatMap(({ content }) => listOf(content))
    .flatMap(({ text }) => /^<skill>\s*<name>(?:[^<:]*:)?([^<]+)</.exec(String(text))?.[1] ?? []);
  const read = items
    // A command that printed no front matter may have listed the file, or missed it.
    .filter(({ aggregated_output }) => /\b(name|description):/.test(textOf(aggregated_output) ?? ''))
    .flatMap(({ command }) => [...String(command).matchAll(/\/([^/\s'"*]+)\/SKILL\.md/g)])
    .flatMap((match) => match[1] ?? []);
  return [...new Set([...added, ...read])];
}

/** Reads `codex exec --json`. The stream names neither the model nor the version, which the session's file does. */
export function readCodexStream(events: readonly Fields[], session: readonly Fields[]): TrialReading {
  const items = events.filter(({ type }) => type === 'item.completed').map(({ item }) => fields(item));
  const end = events.findLast(({ type }) => type === 'turn.completed' || type === 'turn.failed');
  const row = (kind: string): Fields => fields(session.find(({ type }) => type === kind)?.payload);
  const { input_tokens, output_tokens } = fields(end?.usage);
  return {
    answer: textOf(items.findLast(({ type }) => type === 'agent_message')?.text) ?? '',
    transcript: items.flatMap(entriesOf),
    completed: end?.type === 'turn.completed',
    failure: textOf(fields(end?.error).message),
    observed: {
      mcpCalls: items
        // Without a result, no server answered it.
        .filter(({ type, result }) => type === 'mcp_tool_call' && result)
        .map((call) => ({
          server: String(call.server),
          tool: String(call.tool),
          input: fields(call.arguments),
          isError: call.status !== 'completed',
        })),
      skills: skillsUsed(items, session),
      ...(end?.usage !== undefined && {
        usage: { inputTokens: amountOf(input_tokens), outputTokens: amountOf(output_tokens) },
      }),
      model: textOf(row('turn_context').model),
      hostVersion: textOf(row('session_meta').cli_version),
    },
  };
}
