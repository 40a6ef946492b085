import type { AskedQuestion, ClientAbilities } from '../../../../generated/types.ts';
import { validateScriptedAnswer } from '../../../../generated/validators/scripted-answer.ts';
import { deferred } from '../../../base/async.ts';
import { errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import type { Task, TaskScope } from '../../../base/processes/types.ts';
import { nextTurn } from '../../../runtime/request/pending.ts';
import type { McpAnswer, McpWorker, Observation, RouteClient } from '../../../runtime/worker-contract.ts';
import { type Answerer, modelReply, userReply } from '../../mcp/answers.ts';

interface McpTaskInput {
  /** The server's `launch.worker`. */
  readonly worker: string;
  readonly workerDigest?: string;
  readonly routeId: string;
  readonly input: unknown;
  readonly invocationId: string;
  readonly can: ClientAbilities;
}

/** Why the process may give no answer. */
export interface LastWords {
  readonly type: 'unloadable' | 'uncaught' | 'exit';
  readonly message: string;
  readonly stack?: string;
}

type McpTaskMessage =
  | Observation
  | LastWords
  | { readonly type: 'question'; readonly question: AskedQuestion }
  | { readonly type: 'answer'; readonly answer: McpAnswer };

function lastWords(type: LastWords['type'], error: unknown): LastWords {
  return { type, message: errorMessage(error), stack: error instanceof Error ? error.stack : undefined };
}

function scriptedClient(can: ClientAbilities, answerer: Answerer): RouteClient {
  const client: Required<Pick<RouteClient, 'ask' | 'sample'>> = {
    async ask(asked) {
      const question: AskedQuestion = { to: 'user', ...asked };
      return userReply(question, await answerer(question));
    },
    async sample({ prompt, system }) {
      const answer = await answerer({ to: 'model', message: prompt, system });
      return modelReply(answer);
    },
  };
  return { ask: can.ask ? client.ask : undefined, sample: can.sample ? client.sample : undefined };
}

/** Runs in a pooled child: one request to a compiled server's worker. */
async function callMcpWorker(
  { worker: path, workerDigest, can, ...call }: McpTaskInput,
  { url, send, receive }: TaskScope<McpTaskMessage>,
): Promise<void> {
  // The stdio server logs a stray error and carries on, so the run does too.
  process.on('uncaughtException', (error) => console.error(error));
  process.once('uncaughtException', (error) => send(lastWords('uncaught', error)));
  // `exit` listeners run inside process.exit(), so this stack holds the line that called it.
  process.on('exit', () => send(lastWords('exit', new Error('process.exit'))));
  const cancellation = new AbortController();
  process.once('SIGTERM', () => cancellation.abort());
  // A real server's stdin keeps it alive while a handler waits on a promise that never settles.
  setInterval(() => {}, 60_000);

  try {
    const worker: McpWorker = (await import(url(path, workerDigest))).default;
    const stop = deferred<undefined>();
    const client = scriptedClient(can, async (question) => {
      send({ type: 'question', question });
      const answer = await receive();
      if (validateScriptedAnswer(answer)) return answer;
      stop.resolve(undefined);
      return new Promise(() => {});
    });
    const answer = await Promise.race([
      worker.call({ ...call, client, signal: cancellation.signal, observe: send }),
      stop.promise,
    ]);
    if (!answer) return;
    // The answer ends this process, and Node reports a rejection that nobody handles only after this turn.
    await nextTurn();
    send({ type: 'answer', answer });
  } catch (error) {
    send(lastWords('unloadable', error));
  }
}

export const mcpTask: Task<McpTaskInput, McpTaskMessage> = { name: 'mcp', run: callMcpWorker };
