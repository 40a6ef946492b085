import { randomUUID } from 'node:crypto';
import type { McpAnswer, McpQuestion } from '../../../generated/types.ts';
import { type Fields, isObject } from '../../base/json.ts';
import { Unanswered } from '../../base/jsonrpc/peer.ts';

type Reply = Omit<McpAnswer, 'questionId'>;
type Wording = Omit<McpQuestion, 'id' | 'askedAt' | 'requestId'>;

export const questionMethods = ['elicitation/create', 'sampling/createMessage'] as const;

export interface ServerRequest {
  readonly method: (typeof questionMethods)[number];
  readonly params: Fields;
}

/** A sampling request has no result for a no. */
export class SamplingRefused extends Unanswered {
  /** The one that MCP gives a refusal by the user. */
  readonly code = -1;
}

/** The elicitations and sampling requests that wait for a person. */
export interface Questions {
  open(): McpQuestion[];
  /** Resolves with MCP's result. When the signal aborts first, that is as if the person had dismissed it. */
  ask(request: ServerRequest, signal: AbortSignal, requestId?: string): Promise<Fields>;
  /** False when the question is not open. It rejects an answer that breaks the schema, and the question stays. */
  answer(answer: McpAnswer): Promise<boolean>;
}

const maxQuestions = 32;

function elicitation({ mode, message, requestedSchema, url }: Fields): Wording {
  return {
    mode: mode === 'url' ? 'url' : 'form',
    message: String(message),
    ...(isObject(requestedSchema) && { requestedSchema }),
    ...(typeof url === 'string' && { url }),
  };
}

const modelsForm = {
  type: 'object',
  required: ['text'],
  properties: { text: { type: 'string', title: "The model's answer" } },
};

export function createQuestions(onChange: () => void): Questions {
  const waiting = new Map<string, { question: McpQuestion; settle(reply: Reply): void }>();

  async function wait(wording: Wording, signal: AbortSignal, requestId?: string): Promise<Reply> {
    if (signal.aborted || waiting.size >= maxQuestions) return { action: 'cancel' };
    const question = { id: randomUUID(), askedAt: new Date().toISOString(), ...wording, requestId };
    return new Promise((resolve) => {
      const withdraw = (): void => settle({ action: 'cancel' });
      function settle(reply: Reply): void {
        signal.removeEventListener('abort', withdraw);
        waiting.delete(question.id);
        onChange();
        resolve(reply);
      }
      signal.addEventListener('abort', withdraw);
      waiting.set(question.id, { question, settle });
      onChange();
    });
  }

  return {
    open: () => [...waiting.values()].map(({ question }) => question),
    async ask({ method, params }, ...rest) {
      if (method === 'elicitation/create') return wait(elicitation(params), ...rest);
      const message = 'The server wants an answer from the model.';
      const { action, content } = await wait(
        { mode: 'sampling', message, sampling: params, requestedSchema: modelsForm },
        ...rest,
      );
      if (action !== 'accept') throw new SamplingRefused('asked the model, and the user declined');
      return {
        role: 'assistant',
        model: 'person',
        stopReason: 'endTurn',
        content: { type: 'text', text: content?.text },
      };
    },
    async answer({ questionId, ...reply }) {
      const schema = waiting.get(questionId)?.question.requestedSchema;
      if (schema && reply.action === 'accept')
        (await import('./answer-check.ts')).checkAnswer(reply.content ?? {}, schema);
      const found = waiting.get(questionId);
      found?.settle(reply);
      return found !== undefined;
    },
  };
}
