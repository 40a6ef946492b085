import type { JsonObject } from '../../client/browser.ts';

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function printJson(value: unknown): string {
  return JSON.stringify(value, null, 2) ?? '';
}

export function sameJson(left: unknown, right: unknown): boolean {
  return JSON.stringify(left) === JSON.stringify(right);
}

/** Own properties only: a field may be called `constructor`. */
export function member(parent: unknown, name: string): unknown {
  if (typeof parent !== 'object' || parent === null) return undefined;
  return Object.getOwnPropertyDescriptor(parent, name)?.value;
}

/** A copy with one property set or, for `undefined`, left out. */
export function withMember(parent: JsonObject, name: string, value: unknown): JsonObject {
  return Object.fromEntries(
    Object.entries({ ...parent, [name]: value }).filter((entry) => entry[1] !== undefined),
  );
}

/** RFC 6901. */
export function childPointer(pointer: string, name: string | number): string {
  return `${pointer}/${String(name).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

export function atPointer(root: unknown, pointer: string): unknown {
  const names = pointer.split('/').slice(1);
  return names.reduce(
    (parent, name) => member(parent, name.replaceAll('~1', '/').replaceAll('~0', '~')),
    root,
  );
}

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
