import type { AgentDocument, DocumentNode, McpExecutable, McpRoute } from '../../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import { serializedBytes } from '../../../base/diagnostics/json.ts';
import { type Fields, fields } from '../../../base/json.ts';
import type { Frame } from '../../../base/jsonrpc/frames.ts';
import { limits } from '../../../base/limits.ts';
import { serverRefusal } from '../../../plugin/servers/start.ts';
import { createDocument, errorsIn } from '../../../runtime/document/document.ts';
import { fillUri } from '../../../runtime/mcp/uri-template.ts';
import { modernVersion } from '../../mcp/client.ts';
import { connectOnce } from '../../mcp/one-shot.ts';
import { answeringWith } from '../../mcp/server-questions.ts';
import { timeLimitMs } from './failures.ts';
import { outcomeOf, type SurfaceResult, type SurfaceRun, startTiming } from './types.ts';

const itemsOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fields) : []);

function contentsNode(contents: Fields): DocumentNode {
  const { uri, text, blob, mimeType } = contents;
  if (typeof text === 'string') return { kind: mimeType === 'text/markdown' ? 'markdown' : 'text', text };
  if (typeof blob === 'string' && typeof mimeType === 'string' && /^(image|audio)\//.test(mimeType))
    return { kind: mimeType.startsWith('image') ? 'image' : 'audio', data: blob, mimeType };
  return typeof uri === 'string' ? { kind: 'resource', name: uri, uri } : { kind: 'json', value: contents };
}

function blockNode(block: Fields): DocumentNode {
  const { type, text, data, mimeType, name, uri } = block;
  if (type === 'text' && typeof text === 'string') return { kind: 'text', text };
  if ((type === 'image' || type === 'audio') && typeof data === 'string' && typeof mimeType === 'string')
    return { kind: type, data, mimeType };
  if (type === 'resource_link' && typeof uri === 'string')
    return { kind: 'resource', name: typeof name === 'string' ? name : uri, uri };
  return type === 'resource' ? contentsNode(fields(block.resource)) : { kind: 'json', value: block };
}

/** Any server's answer to a call, a read or a get, as the document that a route would have rendered. */
function documentOf({ result, error }: Frame): AgentDocument {
  if (error !== undefined) {
    const { code = 'error', message } = fields(error);
    const said = typeof message === 'string' ? message : JSON.stringify(error);
    return createDocument([
      { kind: 'error', code: typeof code === 'number' ? `${code}` : 'error', message: said },
    ]);
  }
  const { content, contents, messages, structuredContent: value, isError } = fields(result);
  const nodes = [
    ...itemsOf(content).map(blockNode),
    ...itemsOf(contents).map(contentsNode),
    ...itemsOf(messages).map((message) => blockNode(fields(message.content))),
  ];
  if (isError !== true)
    return createDocument(
      nodes.length === 0 && value !== undefined ? [{ kind: 'json', value }] : nodes,
      value,
    );
  const message = nodes.flatMap((node) => (node.kind === 'text' ? [node.text] : [])).join('\n');
  const others = nodes.filter(({ kind }) => kind !== 'text');
  return createDocument([{ kind: 'error', code: 'isError', message }, ...others], value);
}

function requestOf({ kind, name, uri = '' }: McpRoute, input: unknown): [method: string, params: Fields] {
  if (kind === 'resource')
    return ['resources/read', { uri: uri.includes('{') ? fillUri(uri, input).uri : uri }];
  return [kind === 'tool' ? 'tools/call' : 'prompts/get', { name, arguments: input ?? {} }];
}

/** Runs a route that its server listed, on a connection of its own. The server alone judges the input. */
export async function runListed(
  run: SurfaceRun,
  server: McpExecutable,
  route: McpRoute,
): Promise<SurfaceResult & { isModern?: boolean }> {
  const { artifact, workspace, inherited, env, signal } = run;
  const refusal = serverRefusal(server, inherited);
  if (refusal) return { diagnostics: [refusal] };
  let request: ReturnType<typeof requestOf>;
  try {
    request = requestOf(route, run.input);
  } catch (error) {
    return {
      diagnostics: [diagnostic('AB5222', `${route.uri} cannot be filled in: ${errorMessage(error)}`)],
    };
  }
  let isModern = false;
  let sequence = 0;
  const render = (event: Fields): void =>
    run.observe({ type: 'render', event: { ...event, sequence: ++sequence } });
  const onProgress = ({ progress, total, message }: Fields): void => {
    if (sequence < limits.maxEvents) render({ type: 'progress', completed: progress, total, message });
  };
  const { answerer, stopped, clock } = run.user;
  const options = {
    answering: answeringWith(run.can, answerer),
    artifact,
    server,
    cwd: workspace.path,
    inherited,
    env,
    signal,
    timeoutMs: timeLimitMs(run),
    clock,
  };
  const {
    value: answer,
    diagnostics,
    ...output
  } = await connectOnce(options, async (client, { protocolVersion }) => {
    isModern = protocolVersion === modernVersion;
    const endHandler = startTiming(run, 'handler');
    const frame = await Promise.race([client.request(...request, { signal, onProgress }), stopped]);
    endHandler();
    return frame;
  });
  const process = { ending: 'finished', exitCode: null, signal: null, truncated: false, ...output } as const;
  if (!answer) return { diagnostics, process };
  const bytes = serializedBytes(answer);
  if (bytes > limits.maxDocumentBytes) {
    const message = `${route.id} answered with ${bytes} bytes, and the limit is ${limits.maxDocumentBytes}.`;
    return { diagnostics: [diagnostic('AB5223', message), ...diagnostics], process };
  }
  const endProjection = startTiming(run, 'projection');
  const document = documentOf(answer);
  endProjection();
  render({ type: 'complete', document });
  const errors = errorsIn(document);
  const outcome = outcomeOf(errors.length > 0, errors.join('\n'));
  const mcp = answer.error === undefined ? fields(answer.result) : { error: answer.error };
  return { outcome, document, projection: { mcp }, diagnostics, process, isModern };
}
