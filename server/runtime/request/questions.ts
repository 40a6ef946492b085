import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { maxQuestionMinutes } from '../../base/limits.ts';
import { describeIssues, RequestError } from '../errors.ts';
import type { ModelReply, RouteClient } from '../worker-contract.ts';
import { formOf } from './form.ts';
import { toIssue } from './schemas.ts';
import type { RequestScope } from './types.ts';

export type FormSchema = StandardSchemaV1 & StandardJSONSchemaV1;

/** `decline` is the user's no. `cancel` is a form that was dismissed, or that a headless host showed to nobody. */
export type Answer<Value> =
  { readonly action: 'accept'; readonly value: Value } | { readonly action: 'decline' | 'cancel' };

export interface SampleOptions {
  /** The system prompt. */
  readonly system?: string;
  /** The default is 1024. */
  readonly maxTokens?: number;
}

export interface Questions {
  ask<Value>(message: string, schema: StandardSchemaV1<unknown, Value> & FormSchema): Promise<Answer<Value>>;
  sample(prompt: string, options?: SampleOptions): Promise<ModelReply>;
}

/** Codex sends a call ten times at most, and would then drop it with the handler still waiting. */
const maxQuestions = 9;

function requireText(subject: string, text: unknown): void {
  if (typeof text !== 'string' || text.trim() === '')
    throw new RequestError('AB4544', `${subject} must be text.`);
}

function unable(whom: string, capability: string): never {
  throw new RequestError(
    'AB4541',
    `This route needs to ask ${whom}, which takes an MCP client that offers ${capability}.`,
  );
}

/** One request's questions to its client. `ended` aborts when the request has. */
export function openQuestions(scope: RequestScope, client: RouteClient, ended: AbortSignal): Questions {
  const unwanted = AbortSignal.any([scope.context.signal, ended]);
  let count = 0;
  let last: Promise<unknown> = Promise.resolve();

  async function wait<Reply>(send: (signal: AbortSignal) => Promise<Reply>): Promise<Reply> {
    unwanted.throwIfAborted();
    const question = new AbortController();
    const withdraw = (): void => question.abort(unwanted.reason);
    unwanted.addEventListener('abort', withdraw);
    const resume = scope.pause();
    const expiry = setTimeout(() => {
      scope.abort(
        new RequestError('AB4543', `The question had no answer for ${maxQuestionMinutes} minutes.`),
      );
    }, maxQuestionMinutes * 60_000);
    try {
      return await new Promise((resolve, reject) => {
        question.signal.addEventListener('abort', () => reject(question.signal.reason));
        send(question.signal).then(resolve, reject);
      });
    } finally {
      unwanted.removeEventListener('abort', withdraw);
      clearTimeout(expiry);
      resume();
    }
  }

  function inTurn<Reply>(send: (signal: AbortSignal) => Promise<Reply>): Promise<Reply> {
    if (++count > maxQuestions)
      throw new RequestError(
        'AB4545',
        `A call may ask ${maxQuestions} questions. Ask for several things in one form.`,
      );
    const reply = last.then(() => wait(send));
    last = reply.catch(() => {});
    return reply;
  }

  return {
    async ask(message, schema) {
      requireText('The message of ask()', message);
      const requestedSchema = formOf(schema);
      const ask = client.ask ?? unable('the user', 'elicitation');
      const { action, content } = await inTurn((signal) => ask({ message, requestedSchema }, signal));
      if (action !== 'accept') return { action };
      const parsed = await schema['~standard'].validate(content ?? {});
      if (!parsed.issues) return { action, value: parsed.value };
      const issues = describeIssues(parsed.issues.map(toIssue));
      throw new RequestError('AB4542', `The user's answer does not fit the form: ${issues}`);
    },
    async sample(prompt, { system, maxTokens = 1024 } = {}) {
      requireText('The prompt of sample()', prompt);
      if (system !== undefined) requireText('`system`', system);
      if (!Number.isSafeInteger(maxTokens) || maxTokens < 1)
        throw new RequestError('AB4544', '`maxTokens` must be a whole number above 0.');
      const sample = client.sample ?? unable('the model', 'sampling');
      return inTurn((signal) => sample({ prompt, system, maxTokens }, signal));
    },
  };
}
