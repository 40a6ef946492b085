import type { InputRequest } from '@modelcontextprotocol/server';
import { type Fields, fields, objectsIn, textOf } from '../../base/json.ts';
import { messageOf, RequestError } from '../errors.ts';
import type { ModelQuestion, ModelReply, UserQuestion, UserReply } from '../worker-contract.ts';
import type { Line } from './line.ts';

async function put(line: Line, question: InputRequest, signal: AbortSignal): Promise<Fields> {
  try {
    return fields(await line.put(question, signal));
  } catch (cause) {
    throw new RequestError('AB4541', `The client refused ${question.method}: ${messageOf(cause)}`, { cause });
  }
}

export async function askUser(
  line: Line,
  { message, requestedSchema }: UserQuestion,
  signal: AbortSignal,
): Promise<UserReply> {
  // Without `mode` it is a form in every revision.
  const params = {
    message,
    requestedSchema: { type: 'object', properties: {}, ...requestedSchema },
  } as const;
  const { action, content } = await put(line, { method: 'elicitation/create', params }, signal);
  if (action === 'accept' || action === 'decline' || action === 'cancel') return { action, content };
  throw new RequestError('AB4542', "The client's answer is none of accept, decline and cancel.");
}

export async function askModel(
  line: Line,
  { prompt, system, maxTokens }: ModelQuestion,
  signal: AbortSignal,
): Promise<ModelReply> {
  const message = { role: 'user', content: { type: 'text', text: prompt } } as const;
  const params = { messages: [message], systemPrompt: system, maxTokens };
  const { content, model, stopReason } = await put(
    line,
    { method: 'sampling/createMessage', params },
    signal,
  );
  const texts = objectsIn([content].flat()).flatMap(({ text }) => (typeof text === 'string' ? text : []));
  if (texts.length === 0) throw new RequestError('AB4542', "The model's answer has no text.");
  return { text: texts.join(''), model: textOf(model) ?? 'unknown', stopReason: textOf(stopReason) };
}
