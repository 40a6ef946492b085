/** Undefined for a text that is not JSON. No JSON has that value. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A value as the text of a file that people read. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A copy of a JSON value in which `change` has been applied to each string and key. */
export function mapTexts<Value>(value: Value, change: (text: string) => string): Value {
  if (value === undefined) return value;
  return JSON.parse(JSON.stringify(value), (_key, each: unknown) => {
    if (typeof each === 'string') return change(each);
    if (!isObject(each)) return each;
    return Object.fromEntries(Object.entries(each).map(([key, member]) => [change(key), member]));
  });
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function mapValues<From, To>(
  values: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value)]));
}

export type Fields = Record<string, unknown>;

export function fields(value: unknown): Fields {
  return isObject(value) ? value : {};
}

/** A table's entry under a name that a user wrote, which may be `constructor`. */
export function entryOf<Value>(table: Readonly<Record<string, Value>>, name: string): Value | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function objectsIn(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fields) : [];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function amountOf(value: unknown): number | undefined {
  return typeof value === 'number' && value >= 0 ? value : undefined;
}

/** The objects of a JSON Lines text. A launcher's own words, and a line that was cut short, are skipped. */
export function jsonLines(text: string): Fields[] {
  return text
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map(tryParseJson)
    .filter(isObject);
}

export function pointerKeys(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}
