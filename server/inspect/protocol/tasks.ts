import { setTimeout as delay } from 'node:timers/promises';
import { type Fields, fields } from '../../base/json.ts';
import type { Frame } from '../../base/jsonrpc/frames.ts';
import { Unanswered } from '../../base/jsonrpc/peer.ts';
import type { Call } from './calls.ts';
import { questionMethods, type ServerRequest } from './questions.ts';

const poll = { defaultMs: 1000, leastMs: 50 };

/**
 * Polls a task until it ends. From 2026-07-28 its state holds its result and its questions. Before that
 * `tasks/result` brings both, and would be silent for as long as the task works.
 */
export async function awaitTask(
  taskId: unknown,
  call: Call,
  server: {
    readonly isModern: boolean;
    send(method: string, params: Fields): Promise<Frame>;
    ask(request: ServerRequest): Promise<Fields>;
  },
): Promise<Frame> {
  const answered = new Set<string>();
  for (;;) {
    const state = await server.send('tasks/get', { taskId });
    if (state.error !== undefined) return state;
    const { status, result, error, inputRequests, pollIntervalMs, pollInterval } = fields(state.result);
    if (!server.isModern && status !== 'working') return server.send('tasks/result', { taskId });
    if (status === 'completed') return { jsonrpc: '2.0', result };
    if (status === 'failed') return { jsonrpc: '2.0', error };
    if (status === 'cancelled') throw new Unanswered('says that the task was cancelled');
    for (const [key, request] of Object.entries(fields(inputRequests))) {
      const { method, params } = fields(request);
      if (answered.has(key)) continue;
      const known = questionMethods.find((each) => each === method);
      if (!known) throw new Unanswered(`has a task that waits for ${method}`);
      answered.add(key);
      const inputResponses = { [key]: await server.ask({ method: known, params: fields(params) }) };
      const update = await server.send('tasks/update', { taskId, inputResponses });
      if (update.error !== undefined) return update;
    }
    const waitMs = Number(pollIntervalMs ?? pollInterval) || poll.defaultMs;
    call.heard();
    await delay(Math.max(poll.leastMs, Math.min(waitMs, call.timeoutMs / 2)), undefined, {
      signal: call.signal,
    });
  }
}
