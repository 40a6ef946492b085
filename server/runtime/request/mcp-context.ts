import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { McpLogLevel } from '../../../generated/types.ts';
import { toJson } from '../document/json.ts';
import { RequestError } from '../errors.ts';
import { logLevels, type ModelReply, type RouteClient } from '../worker-contract.ts';
import type { AgentContext } from './context.ts';
import type { Answer, FormSchema, Questions, SampleOptions } from './questions.ts';
import type { RequestScope } from './types.ts';

/** The second argument of a tool's, resource's or prompt's handler. */
export interface McpContext extends AgentContext {
  /** What the client offers. Where it does not, the call of that name rejects with AB4541. */
  readonly can: { readonly ask: boolean; readonly sample: boolean };
  /** Shows the user a form. The handler goes on from here, and its deadline stands still while it waits. */
  ask<Schema extends FormSchema>(
    message: string,
    schema: Schema,
  ): Promise<Answer<StandardSchemaV1.InferOutput<Schema>>>;
  /** Has the client's model answer a prompt. */
  sample(prompt: string, options?: SampleOptions): Promise<ModelReply>;
  /** Sends text or JSON to a client that wants this level. Where no client takes a log, it goes to stderr. */
  log(level: McpLogLevel, data: unknown): void;
  /** Tells a client that has subscribed to this URI to read it again. It works after the request too. */
  resourceChanged(uri: string): void;
}

/** Adds the client's part to a request's context. `withdraw` ends the questions that the route did not wait for. */
export function openMcpContext(
  scope: RequestScope,
  client: RouteClient,
): { context: McpContext; withdraw(): void } {
  let questions: Promise<Questions> | undefined;
  let ended: AbortController | undefined;
  let isOver = false;

  function put<Reply>(question: (opened: Questions) => Promise<Reply>): Promise<Reply> {
    ended ??= new AbortController();
    if (isOver) withdraw();
    const { signal } = ended;
    questions ??= import('./questions.ts').then(({ openQuestions }) => openQuestions(scope, client, signal));
    const reply = questions.then(question);
    // A route may ask early and never wait for the answer.
    reply.catch(() => {});
    return reply;
  }

  function withdraw(): void {
    isOver = true;
    ended?.abort(new RequestError('AB4543', 'The request has ended, so its question gets no answer.'));
  }

  const added: Omit<McpContext, keyof AgentContext> = {
    can: { ask: client.ask !== undefined, sample: client.sample !== undefined },
    ask: (message, schema) => put((opened) => opened.ask(message, schema)),
    sample: (prompt, options) => put((opened) => opened.sample(prompt, options)),
    log(level, data) {
      if (!logLevels.includes(level))
        throw new RequestError('AB4544', `log() takes a level first: ${logLevels.join(', ')}.`);
      const logged = data instanceof Error ? String(data) : toJson(data ?? null, 'What log() was given');
      if (!isOver && client.log?.(level, logged)) return;
      console.error(`${level}: ${typeof logged === 'string' ? logged : JSON.stringify(logged)}`);
    },
    resourceChanged(uri) {
      if (typeof uri !== 'string' || /[{}]/.test(uri))
        throw new RequestError(
          'AB4544',
          "resourceChanged() takes a URI, with a template's variables filled in.",
        );
      client.resourceChanged?.(uri);
    },
  };
  return { context: Object.assign(scope.context, added), withdraw };
}
