import type { JsonObject } from '../../../client/browser.ts';

/** A bound on a number, or on the length of a text or a list. */
export interface Limit {
  words: string;
  allows: (size: number) => boolean;
}

const comparisons = {
  '≥': (size: number, bound: number): boolean => size >= bound,
  '>': (size: number, bound: number): boolean => size > bound,
  '≤': (size: number, bound: number): boolean => size <= bound,
  '<': (size: number, bound: number): boolean => size < bound,
};

const keywords = [
  ['number', 'minimum', '≥', ''],
  ['number', 'exclusiveMinimum', '>', ''],
  ['number', 'maximum', '≤', ''],
  ['number', 'exclusiveMaximum', '<', ''],
  ['string', 'minLength', '≥', ' character'],
  ['string', 'maxLength', '≤', ' character'],
  ['array', 'minItems', '≥', ' item'],
  ['array', 'maxItems', '≤', ' item'],
] as const;

export function limitsOf(schema: JsonObject, kind: string): Limit[] {
  return keywords.flatMap(([type, keyword, sign, unit]) => {
    const bound = schema[keyword];
    if (type !== (kind === 'integer' ? 'number' : kind) || typeof bound !== 'number') return [];
    // Zod gives every integer the safe range, which tells the reader nothing.
    if (Math.abs(bound) >= Number.MAX_SAFE_INTEGER) return [];
    const words = `${sign} ${bound}${unit}${unit && bound !== 1 ? 's' : ''}`;
    return [{ words, allows: (size: number) => comparisons[sign](size, bound) }];
  });
}

const formatExamples = new Map<unknown, string>([
  ['date-time', '2030-01-31T09:30:00Z'],
  ['date', '2030-01-31'],
  ['time', '09:30:00'],
  ['duration', 'P1DT2H'],
  ['email', 'name@example.com'],
  ['uri', 'https://example.com/path'],
  ['uuid', '00000000-0000-4000-8000-000000000000'],
  ['ipv4', '192.0.2.1'],
  ['ipv6', '2001:db8::1'],
]);

export function exampleOf({ examples, format }: JsonObject): string | undefined {
  const own: unknown = Array.isArray(examples) ? examples[0] : undefined;
  if (own === undefined) return formatExamples.get(format);
  return typeof own === 'string' ? own : JSON.stringify(own);
}
