import type { EvalObserved, EvalTranscriptEntry, EvalUsage } from '../../../generated/types.ts';
import { type Fields, fields } from '../../base/json.ts';
import type { Trial, TrialPlugin, TrialReading } from '../contract/runs.ts';
import { amountOf, contentText, listOf, textOf, toolCall } from '../shared/stream-fields.ts';

interface Use {
  readonly name: string;
  readonly input: Fields;
  /** The tool's name as its server spells it. */
  readonly listedAs?: string;
  isError?: boolean;
  /** False for a call that was refused, or that names no tool. */
  ran?: boolean;
}

/** What the names of a server's tools start with, and the rule that allows them all. */
export function serverRule({ name }: TrialPlugin, server: string): string {
  return `mcp__plugin_${name}_${server}`.replace(/[^\w-]/g, '_');
}

function mcpCall(
  { name, input, listedAs, isError }: Use,
  plugin?: TrialPlugin,
): NonNullable<EvalObserved['mcpCalls']> {
  const [prefix, named = '', ...rest] = name.split('__');
  if (prefix !== 'mcp') return [];
  const server = plugin?.servers.find((each) => serverRule(plugin, each) === `mcp__${named}`) ?? named;
  return [{ server, tool: listedAs ?? rest.join('__'), input, isError }];
}

/** `modelUsage` counts subagents too, which `usage` leaves out. */
function usageOf({ modelUsage, total_cost_usd }: Fields): EvalUsage {
  const models = Object.values(fields(modelUsage)).map(fields);
  const sum = (...keys: string[]): number =>
    models.flatMap((model) => keys.map((key) => amountOf(model[key]) ?? 0)).reduce((a, b) => a + b, 0);
  return {
    inputTokens: sum('inputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens'),
    outputTokens: sum('outputTokens'),
    costUsd: amountOf(total_cost_usd),
  };
}

function readTurn(events: readonly Fields[]): { transcript: EvalTranscriptEntry[]; uses: Use[] } {
  const transcript: EvalTranscriptEntry[] = [];
  const uses = new Map<unknown, Use>();
  for (const { type, message, tool_use_meta, tool_result_meta } of events) {
    for (const block of listOf(fields(message).content)) {
      const noted = (notes: unknown): Fields =>
        listOf(notes).find(({ id }) => id === (block.id ?? block.tool_use_id)) ?? {};
      if (block.type === 'text') {
        transcript.push({ role: type === 'assistant' ? 'assistant' : 'system', text: String(block.text) });
      } else if (block.type === 'tool_use') {
        const name = String(block.name);
        uses.set(block.id, {
          name,
          input: fields(block.input),
          listedAs: textOf(noted(tool_use_meta).tool_name),
        });
        transcript.push(toolCall(name, block.input));
      } else if (block.type === 'tool_result') {
        const use = uses.get(block.tool_use_id);
        const text = contentText(block.content);
        const isError = block.is_error === true;
        const refused =
          noted(tool_result_meta).non_execution_kind || (isError && text.startsWith('<tool_use_error>'));
        if (use) Object.assign(use, { isError, ran: !refused });
        transcript.push({ role: 'tool-result', name: use?.name, text, ...(isError && { isError }) });
      }
    }
  }
  return { transcript, uses: [...uses.values()].filter(({ ran }) => ran) };
}

/** Reads `claude -p --output-format stream-json`. */
export function readClaudeStream(
  events: readonly Fields[],
  { plugin, prompt }: Pick<Trial, 'plugin' | 'prompt'>,
): TrialReading {
  const init = events.find(({ subtype }) => subtype === 'init') ?? {};
  const result = events.findLast(({ type }) => type === 'result');
  const { transcript, uses } = readTurn(events);
  const unconnected: EvalTranscriptEntry[] = listOf(init.mcp_servers)
    .filter(({ status }) => status !== 'connected')
    .map(({ name, status }) => ({ role: 'system', text: `The server ${name} is ${status}.` }));

  const plain = (name: unknown): string => String(name).replace(/^.*[/:]/, '');
  // A prompt that starts with a skill's name loads it without a call.
  const typed = /^\/(\S+)/.exec(prompt)?.[1];
  const named = [init.skills].flat().filter((name) => name && (name === typed || plain(name) === typed));
  const called = uses
    .filter(({ name, isError }) => name === 'Skill' && !isError)
    .map(({ input }) => input.skill);

  const isLoaded = !plugin || listOf(init.plugins).some(({ name }) => name === plugin.name);
  const errors = [result?.errors, ...listOf(init.plugin_errors).map(({ message }) => message)].flat();
  const said = textOf(result?.result);
  return {
    answer: result?.is_error ? '' : (said ?? ''),
    transcript: [...unconnected, ...transcript],
    // A failure of the API still has the subtype `success`.
    completed: isLoaded && result?.is_error === false,
    failure: result && [isLoaded ? said : 'It did not load the plugin.', ...errors].filter(textOf).join(' '),
    observed: {
      mcpCalls: uses.flatMap((use) => mcpCall(use, plugin)),
      skills: [...new Set([...named, ...called].map(plain))],
      usage: result && usageOf(result),
      model: textOf(init.model),
      hostVersion: textOf(init.claude_code_version),
    },
  };
}
