import type { JsonObject } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';

export interface FieldShape {
  /** Follows "must be". */
  readonly expected: string;
  /** `value` is undefined when `parent` lacks the field. */
  accepts(value: unknown, parent: JsonObject): boolean;
}

/** By the object that holds them, the fields over which a host was seen to drop something, and what it drops. */
export type FieldShapes = Readonly<
  Partial<
    Record<
      'manifest' | 'group' | 'handler' | 'server',
      { readonly loses: string; readonly fields: Readonly<Record<string, FieldShape>> }
    >
  >
>;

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
