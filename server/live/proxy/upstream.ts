import { randomUUID } from 'node:crypto';
import { type Fields, fields } from '../../base/json.ts';
import {
  cancellation,
  cancelledId,
  type Frame,
  isId,
  isRequest,
  metaOf,
  type RequestFrame,
  type RequestId,
  withParams,
} from '../../base/jsonrpc/frames.ts';
import { maxQuestionMinutes } from '../../base/limits.ts';
import { type ConnectionOptions, openConnection } from '../../invoke/mcp/connection.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';
import { acknowledged, isHandshake, listen, lists, subscriptionKey, wantedChanges } from './setup.ts';

const primeTimeoutMs = 10_000;

interface UpstreamOptions extends Omit<ConnectionOptions, 'onFrame'> {
  /** Released when the process is gone. */
  readonly lease: EpochLease;
  /** `call` is the client's request that the frame belongs to, as far as stdio lets that be known. */
  onFrame(frame: Frame, call?: RequestFrame): void;
}

/** One epoch's server process, behind a connection that will outlive it. */
export interface Upstream {
  readonly lease: EpochLease;
  readonly ended: Promise<string>;
  /** The client's requests that it has not answered. */
  readonly calls: ReadonlyMap<RequestId, RequestFrame>;
  /** Its own requests that the client has not answered, by the id that the client knows. */
  readonly questions: ReadonlyMap<RequestId, RequestId>;
  /** The `requestState` of each call that it has answered with a question, and that the client may send again. */
  readonly unfinished: ReadonlyMap<unknown, unknown>;
  send(frame: Frame): void;
  /** Repeats what the client told an earlier server. Resolves with what went wrong, if anything did. */
  prime(setup: readonly RequestFrame[]): Promise<string | undefined>;
  /** The lists that its handshake offered. */
  offered(): readonly string[];
  /** Closes it once its calls have ended. */
  retire(): void;
  close(): Promise<void>;
}

export function openUpstream(options: UpstreamOptions): Upstream {
  const { lease, onFrame } = options;
  const calls = new Map<RequestId, RequestFrame>();
  const questions = new Map<RequestId, RequestId>();
  const unfinished = new Map<unknown, NodeJS.Timeout>();
  const listens = new Map<RequestId, { request: RequestFrame; isAcknowledged: boolean }>();
  const own = new Map<RequestId, (answer: Frame) => void>();
  // The old and the new epoch's servers may both ask the client something, with the same request id.
  const tag = randomUUID().slice(0, 8);
  const publicId = (id: RequestId): string => `${tag}:${JSON.stringify(id)}`;
  let offered: readonly string[] = lists;
  let isRetired = false;

  function closeIfDrained(): void {
    if (isRetired && calls.size + unfinished.size === 0) void connection.close();
  }

  function forget(state: unknown): void {
    clearTimeout(unfinished.get(state));
    unfinished.delete(state);
    closeIfDrained();
  }

  /** From 2026-07-28 a call that waits for an answer has no open request, and a client may drop it without a word. */
  function keepFor({ resultType, requestState: state }: Fields): void {
    if (resultType !== 'input_required' || typeof state !== 'string') return;
    clearTimeout(unfinished.get(state));
    unfinished.set(state, setTimeout(forget, maxQuestionMinutes * 60_000, state).unref());
  }

  function withListChanged(answer: Frame): Frame {
    if (answer.error !== undefined) return answer;
    const capabilities = { ...fields(fields(answer.result).capabilities) };
    offered = lists.filter((list) => list in capabilities);
    for (const list of offered) capabilities[list] = { ...fields(capabilities[list]), listChanged: true };
    return { ...answer, result: { ...fields(answer.result), capabilities } };
  }

  function onAnswer(frame: Frame, id: RequestId): void {
    const call = calls.get(id);
    const subscription = listens.get(id);
    own.get(id)?.(frame);
    if (call) {
      calls.delete(id);
      keepFor(fields(frame.result));
      onFrame(isHandshake(call) ? withListChanged(frame) : frame, call);
      closeIfDrained();
    } else if (subscription && !subscription.isAcknowledged) {
      // Once acknowledged, a subscription is the proxy's, and does not end with this server.
      listens.delete(id);
      onFrame(frame, subscription.request);
    }
  }

  function onNotification(frame: Frame, latest: RequestFrame | undefined): void {
    const { progressToken, notifications } = fields(frame.params);
    const subscriptionId = metaOf(frame)[subscriptionKey];
    const cancelled = cancelledId(frame);
    if (isId(subscriptionId)) {
      const subscription = listens.get(subscriptionId);
      // The lists are the new build's, but a call that ends here may still change a resource.
      if (!subscription || (isRetired && frame.method !== 'notifications/resources/updated')) return;
      const { request, isAcknowledged } = subscription;
      if (frame.method !== acknowledged) onFrame(frame, request);
      else if (!isAcknowledged) {
        subscription.isAcknowledged = true;
        const granted = { ...fields(notifications), ...wantedChanges(request) };
        onFrame(withParams(frame, { notifications: granted }), request);
      }
    } else if (cancelled !== undefined) {
      if (questions.delete(publicId(cancelled)))
        onFrame(withParams(frame, { requestId: publicId(cancelled) }), latest);
    } else if (isId(progressToken)) {
      const call = [...calls.values()].find((each) => metaOf(each).progressToken === progressToken);
      onFrame(frame, call);
    } else onFrame(frame, frame.method === 'notifications/message' ? latest : undefined);
  }

  const connection = openConnection({
    ...options,
    onFrame(frame) {
      if (frame.method === undefined) return isId(frame.id) ? onAnswer(frame, frame.id) : undefined;
      const latest = [...calls.values()].at(-1);
      if (!isRequest(frame)) return onNotification(frame, latest);
      questions.set(publicId(frame.id), frame.id);
      onFrame({ ...frame, id: publicId(frame.id) }, latest);
    },
  });
  const ended = connection.ended.then((how) => {
    lease.release();
    for (const expiry of unfinished.values()) clearTimeout(expiry);
    for (const id of questions.keys()) onFrame(cancellation(id));
    return how;
  });

  function ask(request: RequestFrame): Promise<Frame> {
    const id = `agent-bundle:${tag}:${own.size}`;
    void connection.send({ ...request, id });
    return new Promise((resolve) => own.set(id, resolve));
  }

  async function repeat(setup: readonly RequestFrame[]): Promise<string | undefined> {
    for (const request of setup) {
      if (request.method === listen) {
        listens.set(request.id, { request, isAcknowledged: true });
        void connection.send(request);
      } else if (!isHandshake(request)) void ask(request);
      else if (withListChanged(await ask(request)).error !== undefined) return `refused ${request.method}`;
      if (request.method === 'initialize')
        void connection.send({ jsonrpc: '2.0', method: 'notifications/initialized' });
    }
    return undefined;
  }

  return {
    lease,
    ended,
    calls,
    questions,
    unfinished,
    offered: () => offered,
    send(frame) {
      const cancelled = cancelledId(frame);
      if (isRequest(frame)) {
        if (frame.method === listen) listens.set(frame.id, { request: frame, isAcknowledged: false });
        else calls.set(frame.id, frame);
        forget(fields(frame.params).requestState);
      } else if (isId(frame.id)) {
        void connection.send({ ...frame, id: questions.get(frame.id) });
        questions.delete(frame.id);
        return;
      }
      void connection.send(frame);
      if (cancelled === undefined) return;
      listens.delete(cancelled);
      if (calls.delete(cancelled)) closeIfDrained();
    },
    prime(setup) {
      const late = new Promise<string>((resolve) => {
        setTimeout(resolve, primeTimeoutMs, `did not answer in ${primeTimeoutMs / 1000} s`).unref();
      });
      return Promise.race([repeat(setup), ended, late]);
    },
    retire() {
      isRetired = true;
      closeIfDrained();
    },
    close: connection.close,
  };
}
