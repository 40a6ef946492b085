import type { JsonObject } from '../../client/browser.ts';

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export type Parsed = { value: unknown; error?: undefined } | { value?: undefined; error: string };

const depthLimit = 256;
const token = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|[[\]{}]/g;

/** Why a number would be sent as another than was typed. */
export function inexactness(text: string): string | undefined {
  const value = Number(text);
  const isExact =
    Number.isFinite(value) &&
    (!/^-?\d+$/.test(text) || String(value) === text || BigInt(value) === BigInt(text));
  return isExact ? undefined : `${text.slice(0, 40)} is too large to be sent exactly.`;
}

function flawIn(json: string): string | undefined {
  let depth = 0;
  for (const [text] of json.matchAll(token)) {
    if (text === '[' || text === '{') depth++;
    else if (text === ']' || text === '}') depth--;
    else if (!text.startsWith('"') && inexactness(text)) return inexactness(text);
    if (depth > depthLimit) return `The JSON nests more than ${depthLimit} deep.`;
  }
  return undefined;
}

export function parseJson(text: string): Parsed {
  try {
    const value: unknown = JSON.parse(text.trim());
    const error = flawIn(text);
    return error === undefined ? { value } : { error };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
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
