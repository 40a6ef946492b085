import type { McpExecutable, McpRoute, Outcome } from '../../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import { serializedBytes } from '../../../base/diagnostics/json.ts';
import { type Fields, fields } from '../../../base/json.ts';
import { limits } from '../../../base/limits.ts';
import { serverRefusal } from '../../../plugin/servers/refusal.ts';
import { leavesOf } from '../../../runtime/document/document.ts';
import { fillUri } from '../../../runtime/mcp/uri-template.ts';
import { Unanswered } from '../../mcp/client.ts';
import { undelivered } from '../../mcp/remote.ts';
import { visitServer } from '../../mcp/visit.ts';
import { documentOf } from './listed-document.ts';
import { timeLimitMs } from './process-failure.ts';
import { timeProjection } from './projection-time.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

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
): Promise<SurfaceResult> {
  const { artifact, cwd, env, signal } = run;
  const refusal = serverRefusal(server, globalThis.process.env);
  if (refusal) return { diagnostics: [refusal] };
  let request: ReturnType<typeof requestOf>;
  try {
    request = requestOf(route, run.input);
  } catch (error) {
    return {
      diagnostics: [diagnostic('AB5222', `${route.uri} cannot be filled in: ${errorMessage(error)}`)],
    };
  }
  let sequence = 0;
  const render = (event: Fields): void =>
    run.observe({ type: 'render', event: { ...event, sequence: ++sequence } });
  const onProgress = ({ progress, total, message }: Fields): void => {
    if (sequence < limits.maxEvents) render({ type: 'progress', completed: progress, total, message });
  };
  const options = { artifact, server, cwd, env, signal, timeoutMs: timeLimitMs(run) };
  const {
    value: answer,
    diagnostics,
    ...output
  } = await visitServer(options, async (client) => {
    const [startedAt, began] = [new Date().toISOString(), performance.now()];
    const frame = await client.request(...request, { signal, onProgress });
    const { code, message } = fields(frame.error);
    if (code === undelivered) throw new Unanswered(`could not be reached (${message})`);
    run.observe({
      type: 'timing',
      timing: { phase: 'handler', startedAt, durationMs: performance.now() - began },
    });
    return frame;
  });
  const process = { ending: 'finished', exitCode: null, signal: null, truncated: false, ...output } as const;
  if (!answer) return { diagnostics, process };
  const bytes = serializedBytes(answer);
  if (bytes > limits.maxDocumentBytes) {
    const message = `${route.id} answered with ${bytes} bytes, and the limit is ${limits.maxDocumentBytes}.`;
    return { diagnostics: [diagnostic('AB5223', message), ...diagnostics], process };
  }
  const document = timeProjection(run, () => documentOf(answer));
  render({ type: 'complete', document });
  const errors = leavesOf(document.root).flatMap((node) => (node.kind === 'error' ? [node.message] : []));
  const outcome: Outcome =
    errors.length > 0 ? { kind: 'represented-error', summary: errors.join('\n') } : { kind: 'success' };
  const mcp = answer.error === undefined ? fields(answer.result) : { error: answer.error };
  return { outcome, document, projection: { mcp }, diagnostics, process };
}
