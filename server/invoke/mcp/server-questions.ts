import type { AskedQuestion, ClientAbilities } from '../../../generated/types.ts';
import { type Fields, fields, isObject } from '../../base/json.ts';
import { type Answerer, modelReply, userReply } from './answers.ts';

/** What a client offers to a server that asks the user or the model. */
export interface Answering {
  readonly can: ClientAbilities;
  /** Gives the result of a server's request, or undefined for a method that is not offered. */
  reply?(method: unknown, params: unknown): Promise<Fields | undefined>;
}

export function capabilitiesOf({ ask, sample }: ClientAbilities = {}): Fields {
  return { ...(ask && { elicitation: { form: {}, url: {} } }), ...(sample && { sampling: {} }) };
}

function userQuestion({ message, requestedSchema, url }: Fields): AskedQuestion {
  return {
    to: 'user',
    message: String(message),
    ...(isObject(requestedSchema) && { requestedSchema }),
    ...(typeof url === 'string' && { url }),
  };
}

function modelQuestion({ messages, systemPrompt }: Fields): AskedQuestion {
  const blocks = [messages].flat().flatMap((message) => fields(message).content ?? []);
  const texts = blocks.map(fields).map(({ type, text }) => (typeof text === 'string' ? text : `[${type}]`));
  return {
    to: 'model',
    message: texts.join('\n\n'),
    ...(typeof systemPrompt === 'string' && { system: systemPrompt }),
  };
}

export function answeringWith(can: ClientAbilities, answerer: Answerer): Answering {
  async function reply(method: unknown, params: unknown): Promise<Fields | undefined> {
    const isUsers = method === 'elicitation/create' && can.ask;
    if (!isUsers && !(method === 'sampling/createMessage' && can.sample)) return undefined;
    const question = (isUsers ? userQuestion : modelQuestion)(fields(params));
    const answer = await answerer(question);
    if (isUsers) return { ...userReply(question, answer) };
    const { text, ...about } = modelReply(answer);
    return { role: 'assistant', content: { type: 'text', text }, ...about };
  }
  return { can, reply };
}
