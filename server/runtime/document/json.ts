import { InvalidResult, messageOf } from '../errors.ts';
import { isElement } from './element.ts';

/** `JSON.stringify` turns these into `{}` or the like without a word. */
function refuseLoss(key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const lost = value instanceof Map || value instanceof Set || value instanceof Promise;
  if (!lost && !isElement(value)) return value;
  throw new Error(`${key ? `"${key}"` : 'it'} is ${lost ? `a ${value.constructor.name}` : 'JSX'}`);
}

export function toJsonText(value: unknown, subject: string): string {
  let text: string | undefined;
  try {
    text = JSON.stringify(value, refuseLoss);
  } catch (error) {
    throw new InvalidResult(`${subject} is not JSON: ${messageOf(error)}.`);
  }
  if (text === undefined) throw new InvalidResult(`${subject} is not JSON: its type is ${typeof value}.`);
  return text;
}

export function toJson(value: unknown, subject: string): unknown {
  return JSON.parse(toJsonText(value, subject));
}
