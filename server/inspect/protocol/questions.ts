import { randomUUID } from 'node:crypto';
import type { McpAnswer, McpQuestion } from '../../../generated/types.ts';
import { type Fields, isObject } from '../../base/json.ts';

export type Reply = Omit<McpAnswer, 'questionId'>;

/** The elicitations that wait for a person. */
export interface Questions {
  open(): McpQuestion[];
  /** Resolves with `cancel` when the signal aborts first. */
  ask(params: Fields, signal: AbortSignal, requestId?: string): Promise<Reply>;
  /** False when the question is not open. It rejects an answer that breaks the schema, and the question stays. */
  answer(answer: McpAnswer): Promise<boolean>;
}

const maxQuestions = 32;

export function createQuestions(onChange: () => void): Questions {
  const waiting = new Map<string, { question: McpQuestion; settle(reply: Reply): void }>();
  return {
    open: () => [...waiting.values()].map(({ question }) => question),
    async ask({ mode, message, requestedSchema, url }, signal, requestId) {
      if (signal.aborted || waiting.size >= maxQuestions) return { action: 'cancel' };
      const question: McpQuestion = {
        id: randomUUID(),
        askedAt: new Date().toISOString(),
        mode: mode === 'url' ? 'url' : 'form',
        message: String(message),
        ...(isObject(requestedSchema) && { requestedSchema }),
        ...(typeof url === 'string' && { url }),
        requestId,
      };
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
