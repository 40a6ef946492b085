/** One reply of the model. Each API words it in the way that its host expects. */
export type Step =
  | { say: string }
  | { id: string; shell: string; escalate?: boolean }
  | { id: string; write: { path: string; line: string } }
  | { id: string; mcp: { plugin: string; server: string; tool: string }; input?: object }
  | { id: string; tool: string; input?: object; namespace?: string }
  /** Codex alone: a search of its deferred tools, and JavaScript for its code mode. */
  | { id: string; search: string }
  | { id: string; script: string };

export type Body = ReturnType<typeof JSON.parse>;
type StreamEvent = { type: string; [field: string]: unknown };

export interface ModelApi {
  /** Titles, summaries and the like, which are no part of the turn. */
  isSideCall(body: Body): boolean;
  reply(step: Step, id: string): StreamEvent[];
  conversation(body: Body): Body[];
  toolResult(body: Body, callId: string): unknown;
}

const usage = { input_tokens: 100, output_tokens: 20 };

function toolUse(step: Exclude<Step, { say: string }>) {
  if ('shell' in step) return { name: 'Bash', input: { command: step.shell } };
  if ('write' in step)
    return { name: 'Write', input: { file_path: step.write.path, content: step.write.line } };
  if ('tool' in step) return { name: step.tool, input: step.input };
  if (!('mcp' in step)) throw new Error(`Claude Code has no such step as ${step.id}.`);
  const { plugin, server, tool } = step.mcp;
  return { name: `mcp__plugin_${plugin}_${server}__${tool}`.replaceAll('.', '_'), input: step.input };
}

function contentBlock(step: Step) {
  if ('say' in step)
    return [
      { type: 'text', text: '' },
      { type: 'text_delta', text: step.say },
    ];
  const { name, input = {} } = toolUse(step);
  return [
    { type: 'tool_use', id: step.id, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  ];
}

const messages: ModelApi = {
  isSideCall: (body) => !body.tools?.length,
  reply(step, id) {
    const [block, delta] = contentBlock(step);
    return [
      {
        type: 'message_start',
        message: { id, type: 'message', role: 'assistant', model: 'scripted', content: [], usage },
      },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: 'say' in step ? 'end_turn' : 'tool_use' }, usage },
      { type: 'message_stop' },
    ];
  },
  conversation: (body) => body.messages,
  toolResult: (body, callId) =>
    body.messages
      .flatMap((message: Body) => message.content)
      .find((block: Body) => block.tool_use_id === callId)?.content,
};

function outputItem(step: Step) {
  if ('say' in step)
    return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: step.say }] };
  const call = (name: string, input: object = {}) => ({
    type: 'function_call',
    call_id: step.id,
    name,
    arguments: JSON.stringify(input),
  });
  if ('write' in step) {
    const input = `*** Begin Patch\n*** Add File: ${step.write.path}\n+${step.write.line}\n*** End Patch\n`;
    return { type: 'custom_tool_call', call_id: step.id, name: 'apply_patch', input };
  }
  if ('tool' in step) return { ...call(step.tool, step.input), namespace: step.namespace };
  if ('script' in step)
    return { type: 'custom_tool_call', call_id: step.id, name: 'exec', input: step.script };
  if ('search' in step)
    return {
      type: 'tool_search_call',
      call_id: step.id,
      execution: 'client',
      arguments: { query: step.search, limit: 1000 },
    };
  if ('shell' in step) {
    const escalation = step.escalate && {
      sandbox_permissions: 'require_escalated',
      justification: 'To write a file.',
    };
    return call('exec_command', { cmd: step.shell, login: false, ...escalation });
  }
  const plain = (name: string) => name.replace(/[.-]/g, '_');
  return { ...call(plain(step.mcp.tool), step.input), namespace: `mcp__${plain(step.mcp.server)}` };
}

const responses: ModelApi = {
  isSideCall: (body) => Boolean(body.text?.format),
  reply: (step, id) => [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item: outputItem(step) },
    { type: 'response.completed', response: { id, usage: { ...usage, total_tokens: 120 } } },
  ],
  conversation: (body) => body.input,
  toolResult: (body, callId) =>
    body.input.find((item: Body) => item.call_id === callId && 'output' in item)?.output,
};

export const modelApis: Record<string, ModelApi> = { '/v1/messages': messages, '/v1/responses': responses };
