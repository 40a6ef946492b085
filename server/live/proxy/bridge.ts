import { finished } from 'node:stream/promises';
import { setTimeout as delay } from 'node:timers/promises';
import type { Diagnostic } from '../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { fields } from '../../base/json.ts';
import {
  cancellation,
  cancelledId,
  type Frame,
  failure,
  isId,
  isRequest,
  maxFrameBytes,
  parseFrame,
  type RequestFrame,
  type RequestId,
} from '../../base/jsonrpc/frames.ts';
import { splitLines } from '../../base/jsonrpc/lines.ts';
import type { Requester } from './launch.ts';
import { type Link, openLink, stderrMethod } from './link.ts';
import { createSetup, isHandshake, listen, standIn } from './setup.ts';

const unparsable = { code: -32700, message: 'The line is not a JSON-RPC message.' };
const retryMs = 200;
/** How long frames wait for a dev server that may be starting. Hosts allow a handshake 10 s or more. */
const patienceMs = 3000;
/** How long calls have to end once stdin has. */
const drainMs = 2000;

/** Serves MCP on stdin and stdout from whichever dev server the project has, until stdin ends. */
export async function runBridge(root: string, requester: Requester): Promise<void> {
  const setup = createSetup();
  const calls = new Map<RequestId, RequestFrame>();
  const questions = new Set<RequestId>();
  let link: Link | undefined;
  /** Defined while a link is awaited. */
  let held: Frame[] | undefined;
  let patience: NodeJS.Timeout | undefined;
  let cause = 'it does not answer';
  let wasServed = false;

  const absence = (): Diagnostic =>
    diagnostic('AB8025', `The development server cannot be reached: ${cause}.`);
  const tell = (frame: Frame): void => void process.stdout.write(`${JSON.stringify(frame)}\n`);

  function fromHost(frame: Frame): void {
    if (held) return void held.push(frame);
    const cancelled = cancelledId(frame);
    setup.note(frame);
    if (cancelled !== undefined) calls.delete(cancelled);
    if (!isRequest(frame)) {
      if (isId(frame.id)) questions.delete(frame.id);
    } else if (link) calls.set(frame.id, frame);
    else answerAlone(frame);
    link?.send(frame);
  }

  function answerAlone(request: RequestFrame): void {
    const answer = standIn(request, requester.server, absence(), wasServed);
    if (answer.error !== undefined) setup.forget(request);
    tell(answer);
  }

  function fromServer(line: string): void {
    const frame = parseFrame(line);
    if (!frame) return;
    if (frame.method === stderrMethod) return void process.stderr.write(String(fields(frame.params).text));
    process.stdout.write(`${line}\n`);
    const cancelled = cancelledId(frame);
    if (cancelled !== undefined) questions.delete(cancelled);
    if (isRequest(frame)) questions.add(frame.id);
    else if (isId(frame.id)) {
      const call = calls.get(frame.id);
      if (frame.error === undefined) wasServed = true;
      else if (call) setup.forget(call);
      calls.delete(frame.id);
    }
  }

  function release(): void {
    const waiting = held ?? [];
    clearTimeout(patience);
    held = undefined;
    waiting.forEach(fromHost);
  }

  /** A call is never sent twice: it may have had its effect. */
  function abandonCalls(): void {
    cause = 'it stopped';
    for (const call of calls.values()) {
      if (isHandshake(call)) answerAlone(call);
      else if (call.method !== listen) tell(failure(call.id, absence()));
    }
    for (const id of questions) tell(cancellation(id));
    calls.clear();
    questions.clear();
  }

  async function connect(): Promise<Link> {
    held = [];
    patience = setTimeout(() => {
      process.stderr.write(`AB8025: ${absence().message}\n`);
      release();
    }, patienceMs);
    for (;;) {
      const told = setup.requests();
      try {
        const opened = await openLink(root, requester, told);
        // The host may have been answered meanwhile, and this session would not know.
        if (JSON.stringify(told) === JSON.stringify(setup.requests())) return opened;
        opened.lines.destroy();
      } catch (error) {
        cause = errorMessage(error);
        await delay(retryMs);
      }
    }
  }

  async function stayLinked(): Promise<never> {
    for (;;) {
      link = await connect();
      const { lines } = link;
      lines.pipe(splitLines()).on('data', fromServer);
      release();
      await finished(lines).catch(() => {});
      link = undefined;
      abandonCalls();
    }
  }

  const input = process.stdin.pipe(splitLines(maxFrameBytes)).on('data', (line: string) => {
    const frame = parseFrame(line);
    if (frame) fromHost(frame);
    else if (line.trim() !== '') tell({ jsonrpc: '2.0', id: null, error: unparsable });
  });
  const inputEnded = finished(input).catch((error: unknown) => {
    // Nothing after an overlong line is read, so the host must see the connection end.
    process.stderr.write(`AB8030: ${errorMessage(error)}\n`);
    process.exitCode = 1;
  });
  await Promise.race([stayLinked(), inputEnded]);
  const deadline = Date.now() + drainMs + (held ? patienceMs : 0);
  const isBusy = (): boolean =>
    Boolean(held?.length) || [...calls.values()].some(({ method }) => method !== listen);
  while (isBusy() && Date.now() < deadline) await delay(10);
}
