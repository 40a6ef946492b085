import { isObject } from '../../base/json.ts';
import type { FieldShape } from '../contract/plugin.ts';

export const isText = (value: unknown): value is string => typeof value === 'string';

export function optional(expected: string, accepts: (value: unknown) => boolean): FieldShape {
  return { expected, accepts: (value) => value === undefined || accepts(value) };
}

/** For a host that takes `null` for an absent field. */
export function nullable({ expected, accepts }: FieldShape): FieldShape {
  return { expected, accepts: (value, parent) => accepts(value ?? undefined, parent) };
}

export const text: FieldShape = optional('a string', isText);
export const textList: FieldShape = optional(
  'a list of strings',
  (value) => Array.isArray(value) && value.every(isText),
);
export const textMap: FieldShape = optional(
  'an object whose values are all strings',
  (value) => isObject(value) && Object.values(value).every(isText),
);
