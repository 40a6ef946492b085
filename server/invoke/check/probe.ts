import { Client, ProtocolError, type Tool } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { fields } from '../../base/json.ts';
import type { TaskScope } from '../../base/processes/types.ts';
import type { LoadedRoute } from '../../runtime/route.ts';

interface BadInput {
  readonly fault: 'missing' | 'mistyped';
  readonly input: Record<string, unknown>;
}

const valuesByType: readonly [type: string, value: unknown][] = [
  ['object', { wrong: 'type' }],
  ['array', ['wrong type']],
  ['string', 'wrong type'],
];

function mistyped(property: unknown): unknown {
  const { type: allowed } = fields(property);
  return allowed === undefined
    ? undefined
    : valuesByType.find(([type]) => ![allowed].flat().includes(type))?.[1];
}

/** Inputs that surely break a JSON Schema, whatever else it says. There may be none. */
function badInputs({ required, properties }: Record<string, unknown>): BadInput[] {
  const wrong = Object.entries(fields(properties))
    .map(([key, property]) => [key, mistyped(property)])
    .filter(([, value]) => value !== undefined);
  const inputs: BadInput[] = [];
  if (Array.isArray(required) && required.length > 0) inputs.push({ fault: 'missing', input: {} });
  if (wrong.length > 0) inputs.push({ fault: 'mistyped', input: Object.fromEntries(wrong) });
  return inputs;
}

export interface ProbeInput {
  readonly command: string;
  readonly args: string[];
  readonly cwd?: string;
  /** The module of each tool that is a route, by the tool's name. */
  readonly modules: readonly (readonly [name: string, path: string])[];
}

interface Rejection {
  readonly status: 'passed' | 'failed' | 'skipped';
  readonly reason?: string;
}

export interface Tried extends Rejection {
  readonly type: 'tried';
  readonly kind: 'tool' | 'prompt';
  readonly name: string;
  readonly durationMs: number;
}

export type ProbeMessage =
  | { readonly type: 'listed'; readonly names: Record<'tool' | 'resource' | 'prompt', string[]> }
  | { readonly type: 'failed'; readonly message: string }
  | Tried;

const patience = { timeout: 15_000 };

const failure = (reason: string): Rejection => ({ status: 'failed', reason });

async function expectRejection(input: unknown, send: () => Promise<boolean>): Promise<Rejection> {
  const shown = JSON.stringify(input);
  try {
    return (await send()) ? { status: 'passed' } : failure(`accepted ${shown}`);
  } catch (error) {
    if (error instanceof ProtocolError) return { status: 'passed' };
    return failure(`gave no answer to ${shown}: ${errorMessage(error)}`);
  }
}

/** A route's schema may coerce, or differ from the listed one. What it takes would run the handler, so is never sent. */
async function wouldRun(module: string | undefined, { input }: BadInput): Promise<boolean> {
  if (!module) return false;
  const { config }: LoadedRoute = (await import(module)).default;
  return !(await config.inputSchema?.['~standard'].validate(input))?.issues;
}

/** Why a tool must not be called, even with input that it should reject. */
function whyUnsafe({ annotations = {} }: Tool, isRoute: boolean): string | undefined {
  const { destructiveHint, readOnlyHint } = annotations;
  if (destructiveHint === true) return 'It is destructive, so it is never called.';
  // MCP takes a tool for destructive unless it says otherwise. Only a route is known to reject before it acts.
  if (isRoute || readOnlyHint === true || destructiveHint === false) return undefined;
  return 'It may be destructive, so it is never called. Give it `readOnlyHint: true` or `destructiveHint: false`.';
}

async function tryTool(client: Client, tool: Tool, module?: string): Promise<Rejection> {
  const { name, inputSchema } = tool;
  const unsafe = whyUnsafe(tool, module !== undefined);
  let result: Rejection = { status: 'skipped', reason: unsafe ?? 'Could not make an invalid input for it.' };
  for (const bad of badInputs(inputSchema)) {
    if (await wouldRun(module, bad)) {
      if (bad.fault === 'missing') return failure('would run without its required arguments');
      continue;
    }
    if (unsafe) continue;
    const params = { name, arguments: bad.input };
    result = await expectRejection(
      bad.input,
      async () => (await client.request({ method: 'tools/call', params }, patience)).isError === true,
    );
    if (result.status === 'failed') break;
  }
  return result;
}

/** Starts a server over stdio as a host would, lists what it has, and sends it input that it must reject. */
export async function probe(input: ProbeInput, { url, send }: TaskScope<ProbeMessage>): Promise<void> {
  const client = new Client({ name: 'agent-bundle-check', version: '1' });
  const env = Object.fromEntries(Object.entries(process.env).map(([name, value = '']) => [name, value]));
  const modules = new Map(input.modules.map(([name, path]) => [name, url(path)]));

  async function attempt(kind: Tried['kind'], name: string, work: () => Promise<Rejection>): Promise<void> {
    const began = performance.now();
    const result = await work().catch((error: unknown) =>
      failure(`failed to check its input: ${errorMessage(error)}`),
    );
    send({ type: 'tried', kind, name, ...result, durationMs: performance.now() - began });
  }

  try {
    await client.connect(
      new StdioClientTransport({ command: input.command, args: input.args, cwd: input.cwd, env }),
      patience,
    );
    const has = client.getServerCapabilities() ?? {};
    const tools = has.tools ? (await client.listTools(undefined, patience)).tools : [];
    const prompts = has.prompts ? (await client.listPrompts(undefined, patience)).prompts : [];
    const resources = has.resources ? (await client.listResources(undefined, patience)).resources : [];
    // A server may have resources and leave templates out.
    const templates =
      has.resources && (await client.listResourceTemplates(undefined, patience).catch(() => undefined));
    const named = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);
    const resource = named([...resources, ...(templates?.resourceTemplates ?? [])]);
    send({ type: 'listed', names: { tool: named(tools), prompt: named(prompts), resource } });
    for (const tool of tools)
      await attempt('tool', tool.name, () => tryTool(client, tool, modules.get(tool.name)));
    for (const { name } of prompts.filter((prompt) => prompt.arguments?.some(({ required }) => required))) {
      const get = (): Promise<boolean> =>
        client.getPrompt({ name, arguments: {} }, patience).then(() => false);
      await attempt('prompt', name, () => expectRejection({}, get));
    }
  } catch (error) {
    send({ type: 'failed', message: errorMessage(error) });
  }
  await client.close();
}
