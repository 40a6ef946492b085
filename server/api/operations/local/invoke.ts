import { createReadStream } from 'node:fs';
import { addAbortSignal } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Input } from '../../../../generated/operations.ts';
import type { ScriptedAnswer, Surface } from '../../../../generated/types.ts';
import { validateScriptedAnswer } from '../../../../generated/validators/scripted-answer.ts';
import { DiagnosticError, errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import { refuseDeepInput } from '../../../base/diagnostics/json.ts';
import { decodeText } from '../../../base/files/text.ts';
import { tryParseJson } from '../../../base/json.ts';
import { nodeMarkdown } from '../../../runtime/commands/markdown.ts';
import type { Handler } from '../dispatch.ts';
import { type Invoker, openInvoker } from './invoker.ts';

type Request = Input<'invoke'>['body'];

function misuse(message: string, recovery = 'Run `agent-bundle invoke --help`.'): DiagnosticError {
  return new DiagnosticError('AB1000', message, { recovery });
}

async function readInput({ input, inputFile }: Request, signal: AbortSignal): Promise<unknown> {
  try {
    if (!inputFile) return input === undefined ? undefined : JSON.parse(input);
    const stream = inputFile === '-' ? process.stdin : createReadStream(inputFile);
    return JSON.parse(decodeText(await buffer(addAbortSignal(signal, stream)), inputFile));
  } catch (error) {
    signal.throwIfAborted();
    const recovery = `Give one JSON value in UTF-8, as in --input '{"text":"hello"}'.`;
    throw misuse(`${inputFile ?? '--input'} cannot be read as JSON: ${errorMessage(error)}`, recovery);
  }
}

function readState(text: string): unknown {
  const state = tryParseJson(text);
  if (state !== undefined) return state;
  throw misuse('--state cannot be read as JSON.', `Give the whole state, as in --state '{"notes":[]}'.`);
}

function readAnswer(text: string): ScriptedAnswer {
  const answer = tryParseJson(text) ?? text;
  if (validateScriptedAnswer(answer)) return answer;
  const recovery = `Give decline, cancel, '{"accept":{"field":"value"}}' or '{"model":"text"}'.`;
  throw misuse(`--answer cannot be ${JSON.stringify(text.slice(0, 200))}.`, recovery);
}

/** The surface that the request asks for. Without one, the fixture or the route decides. */
async function chooseSurface(request: Request, invoker: Invoker): Promise<Surface | undefined> {
  const { routeId, surface: named, host, together } = request;
  const args = request.args?.length ? { args: request.args } : undefined;
  const implied = host || together ? 'event' : args && (routeId.startsWith('script:') ? 'script' : 'cli');
  const kind = named ?? implied;
  if (implied === 'event' && kind !== 'event')
    throw misuse(`${host ? '--host' : '--together'} is for the event surface.`);
  if (args && (kind === 'event' || kind === 'mcp')) throw misuse(`The ${kind} surface takes no arguments.`);
  if (kind === 'event') return { kind, ...(host && { host }), ...(together && { together }) };
  if (kind !== 'cli') return kind && { kind, ...args };
  const leaf = (await invoker.leaves()).find((each) => each.routeId === routeId);
  const command = leaf?.surfaces?.find((each) => each.kind === 'cli')?.command;
  // Where the route has no command, the refusal says why.
  return { kind, command: command ?? routeId.replace(/^\w+:/, '').replaceAll('/', ' '), ...args };
}

export const invoke: Handler<'invoke'> = async ({ body, signal }) => {
  const { root, artifact, plugin, targets, routeId, fixture: fixtureId, workspace = '.' } = body;
  const input = await readInput(body, signal);
  const state = body.state === undefined ? undefined : readState(body.state);
  const answers = body.answer?.map(readAnswer);
  // Sending it to a server would overflow the stack.
  for (const part of [input, state, answers]) refuseDeepInput(part);
  const invoker = await openInvoker({ root, plugin, targets, workspace, signal }, artifact);
  try {
    // The last good build is not run in place of one that failed: the caller meant this source.
    const diagnostics = invoker.failedBuild.filter(({ severity }) => severity === 'error');
    if (diagnostics.length > 0) return { diagnostics };
    const surface = await chooseSurface(body, invoker);
    const invocation = await invoker.invoke({ routeId, input, surface, fixtureId, state, answers }, signal);
    const { document } = invocation;
    return { diagnostics, invocation, markdown: document && nodeMarkdown(document.root) };
  } finally {
    await invoker.close();
  }
};
