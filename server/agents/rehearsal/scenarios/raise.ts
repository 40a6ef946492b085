import { resolve } from 'node:path';
import type { FixtureFiles, Host } from '../../../../generated/types.ts';
import { relativeInside } from '../../../base/files/containment.ts';
import { entryOf, fields, isObject, textOf } from '../../../base/json.ts';
import type { PlainPayload } from '../../../hosts/contract/payload.ts';
import type {
  HookedCall,
  HookServers,
  MadeCall,
  Move,
  Raising,
  ScenarioRules,
  StandIn,
} from '../../../hosts/contract/scenarios.ts';
import { answer } from '../../../hosts/shared/envelope-table.ts';
import { contentText } from '../../../hosts/shared/stream-fields.ts';
import { labelOf } from '../../../hosts/wire/index.ts';

/** An event of a fixture, set in a scratch project. */
export interface FixtureEvent {
  readonly host: Host;
  readonly nativeEvent: string;
  readonly payload: PlainPayload;
  readonly project: string;
  /** The names of the plugin's servers. */
  readonly servers: readonly string[];
  readonly hookServers: HookServers;
  /** Whether the command that the host would run is wanted, in place of the fixture's output. */
  readonly showsCommand: boolean;
}

const go: Move = { prompt: { text: 'Go.' } };
const toolEvents = /^(PreToolUse|PermissionRequest|PostToolUse|PostToolUseFailure|PostToolBatch)$/;

/** A server of one tool. Its arguments are the tool's name and its result. */
const serverSource = `
const [name, result] = process.argv.slice(1);
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const answers = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name, version: '1' } },
    'tools/list': { tools: [{ name, inputSchema: { type: 'object' } }] },
    'tools/call': JSON.parse(result),
  };
  const reply = answers[method] ? { result: answers[method] } : { error: { code: -32601, message: method } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
});`;

/** The result that would have given the hook this response or error. */
function toolResultOf({ toolResponse: response, error }: PlainPayload): object {
  if (error !== undefined) return { content: [{ type: 'text', text: error }], isError: true };
  if (isObject(response) && response.content) return response;
  return {
    content: Array.isArray(response)
      ? response
      : [{ type: 'text', text: textOf(response) ?? JSON.stringify(response ?? '') }],
  };
}

function standInOf({
  nativeEvent,
  payload: { toolResponse: response, error = '' },
  showsCommand,
}: FixtureEvent): StandIn {
  if (showsCommand) return {};
  if (nativeEvent !== 'PostToolUseFailure')
    return { output: textOf(fields(response).stdout) ?? contentText(response) };
  const [, code = '1', output = error] = /^Exit code ([1-9]\d*)\n?(.*)/s.exec(error) ?? [];
  return { output, exitCode: Number(code) };
}

/** A fixture of a hook was not written to be carried out, so no real server is called. */
function mcpCall(
  rules: ScenarioRules,
  hooked: HookedCall,
  event: FixtureEvent,
): MadeCall | string | undefined {
  const [, written, tool] = /^mcp__(.+?)__(.+)$/.exec(hooked.tool) ?? [];
  if (!written || !tool) return undefined;
  const name = event.servers.find((each) => each.replace(/\W/g, '_') === written) ?? written;
  const args = [
    '--input-type=commonjs',
    '--eval',
    serverSource,
    '--',
    tool,
    JSON.stringify(toolResultOf(event.payload)),
  ];
  return (
    rules.serve({ name, tool, command: process.execPath, args }, hooked, event.hookServers) ??
    `A stand-in for ${hooked.tool} would turn off the server of the plugin's shared hooks. Call the tool in a scenario.`
  );
}

function around({ call, before = [], after = [], ...rest }: MadeCall, standIn?: StandIn): Raising {
  const moves = [go, ...before.map((each) => ({ call: each })), { call, ...(standIn && { standIn }) }];
  return { ...rest, moves: [...moves, ...after.map((each) => ({ call: each }))], at: moves.length - 1 };
}

function raiseCall(rules: ScenarioRules, event: FixtureEvent): Raising | string {
  const { host, nativeEvent, payload, project } = event;
  const { toolName: tool, toolInput: input = {} } = payload;
  if (!tool) return 'The fixture names no tool.';
  const hooked = { tool, input, asks: nativeEvent === 'PermissionRequest' };
  const made = mcpCall(rules, hooked, event) ?? rules.callOf(hooked);
  if (typeof made === 'string') return made;
  if (!made) return `The scripted model has no safe way to make this call of ${tool} in ${labelOf(host)}.`;
  const inner = (path: string): string | undefined =>
    relativeInside(project, resolve(project, path)) || undefined;
  const outside = made.writes?.find((path) => path.startsWith('~') || !inner(path));
  if (outside) return `The call would change ${outside}, which is outside the scratch project.`;
  const files: FixtureFiles = Object.fromEntries(
    Object.entries(made.files ?? {}).flatMap(([path, text]) => (inner(path) ? [[inner(path), text]] : [])),
  );
  return around({ ...made, files }, tool === 'Bash' ? standInOf(event) : undefined);
}

/** The conversation in which a host raises an event, or why there is none. */
export function raise(rules: ScenarioRules, event: FixtureEvent): Raising | string {
  const { host, nativeEvent, payload } = event;
  const label = labelOf(host);
  const cause = payload.source ?? payload.trigger;
  const own = entryOf(rules.raisings, cause ? `${nativeEvent}:${cause}` : nativeEvent);
  if (own) return own;
  if (rules.untold.includes(nativeEvent)) return `${label} does not tell whether a ${nativeEvent} hook ran.`;
  if (payload.reentry) return 'A host raises it only after a hook has blocked an earlier stop.';
  if (nativeEvent === 'SubagentStart' || nativeEvent === 'SubagentStop')
    return around(rules.delegate('Go on.', payload.agentType));
  if (payload.agentId)
    return 'It happens inside a subagent, and the scripted model plays fixtures as the main agent.';
  if (toolEvents.test(nativeEvent)) return raiseCall(rules, event);
  if (nativeEvent === 'SessionStart' && (cause ?? 'startup') === 'startup') return { moves: [go] };
  if (/^UserPrompt(Submit|Expansion)$/.test(nativeEvent))
    return payload.prompt?.trim()
      ? { moves: [{ prompt: { text: payload.prompt } }] }
      : 'The fixture has no prompt.';
  if (nativeEvent === 'Stop') return { moves: [go, { say: payload.lastAssistantMessage || answer }] };
  return `No step makes ${label} raise ${nativeEvent}${cause ? ` for "${cause}"` : ''}.`;
}
