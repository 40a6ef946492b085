import { errorMessage } from '../diagnostics/diagnostic.ts';
import { type Fields, fields } from '../json.ts';
import type { Connection } from './connection.ts';
import {
  type Frame,
  internalError,
  isRequest,
  methodNotFound,
  type RequestFrame,
  type RequestId,
} from './frames.ts';

/** Whatever keeps an answer from coming. Its message ends a sentence that begins with the server's name. */
export class Unanswered extends Error {}

const shownCharacters = 300;

/** Why a frame was not delivered. `fetch` says only that it failed, and keeps the reason in `cause`. */
export function reasonOf(error: unknown): string {
  const { cause, data } = fields(error);
  const { status } = fields(data);
  const prefix = typeof status === 'number' ? `HTTP ${status}, ` : '';
  const suffix = cause ? `: ${errorMessage(cause)}` : '';
  return `${prefix}${errorMessage(error)}${suffix}`.slice(0, shownCharacters);
}

export interface PeerOptions {
  /**
   * Gives the result of the other side's request, or undefined for a method that is not offered.
   * The signal aborts when the request is withdrawn or the connection ends, and then nothing is sent.
   */
  onRequest?(request: RequestFrame, signal: AbortSignal): unknown;
  onNotification?(frame: Frame): void;
  /** JSON-RPC has no cancellation. This words the protocol's own, if it has one. */
  cancellation?(id: RequestId): Frame;
  /** The request that a notification withdraws. */
  cancelledId?(frame: Frame): RequestId | undefined;
}

/** One side of a JSON-RPC conversation, with requests and notifications both ways. */
export interface Peer {
  readonly connection: Connection;
  /** Resolves with the answer, which may hold an error. `params` may need the request's id. Aborting cancels it. */
  request(method: string, params: Fields | ((id: number) => Fields), signal?: AbortSignal): Promise<Frame>;
  notify(method: string, params?: Fields): void;
}

export function openPeer(
  connect: (onFrame: (frame: Frame) => void) => Connection,
  { onRequest, onNotification, cancellation, cancelledId }: PeerOptions = {},
): Peer {
  const waiting = new Map<unknown, (answer: Frame | Unanswered) => void>();
  const serving = new Map<unknown, AbortController>();
  let nextId = 1;
  let gone: Unanswered | undefined;

  async function send(frame: Frame): Promise<void> {
    try {
      await connection.send(frame);
    } catch (error) {
      const fault = new Unanswered(`could not be reached (${reasonOf(error)})`);
      if (isRequest(frame)) waiting.get(frame.id)?.(fault);
    }
  }

  async function answerTo(request: RequestFrame, signal: AbortSignal): Promise<Partial<Frame>> {
    try {
      const result = await onRequest?.(request, signal);
      if (result !== undefined) return { result };
      return { error: { code: methodNotFound, message: `This client does not offer ${request.method}.` } };
    } catch (error) {
      return { error: { code: internalError, message: errorMessage(error) } };
    }
  }

  async function serve(request: RequestFrame): Promise<void> {
    const stop = new AbortController();
    serving.set(request.id, stop);
    const answer = await answerTo(request, stop.signal);
    serving.delete(request.id);
    if (!stop.signal.aborted) await send({ jsonrpc: '2.0', id: request.id, ...answer });
  }

  const connection = connect((frame) => {
    if (frame.method === undefined) return waiting.get(frame.id)?.(frame);
    if (isRequest(frame)) return void serve(frame);
    serving.get(cancelledId?.(frame))?.abort();
    onNotification?.(frame);
  });
  void connection.ended.then((how) => {
    gone = new Unanswered(how);
    for (const settle of waiting.values()) settle(gone);
    for (const stop of serving.values()) stop.abort();
  });

  return {
    connection,
    notify: (method, params) => void send({ jsonrpc: '2.0', method, params }),
    request: (method, params, signal) =>
      new Promise((resolve, reject) => {
        const id = nextId++;
        function settle(answer: Frame | Unanswered): void {
          waiting.delete(id);
          signal?.removeEventListener('abort', cancel);
          if (answer instanceof Unanswered) reject(answer);
          else resolve(answer);
        }
        function cancel(): void {
          if (cancellation && waiting.has(id)) void send(cancellation(id));
          settle(new Unanswered('was cancelled'));
        }
        if (gone) return settle(gone);
        if (signal?.aborted) return cancel();
        waiting.set(id, settle);
        signal?.addEventListener('abort', cancel);
        void send({ jsonrpc: '2.0', id, method, params: typeof params === 'function' ? params(id) : params });
      }),
  };
}
