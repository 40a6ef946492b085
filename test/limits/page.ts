import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../support/project.ts';

const units = { KiB: 2 ** 10, MiB: 2 ** 20 };

export const page = readFileSync(join(repositoryRoot, 'docs/limits.md'), 'utf8');

export const numbersIn = (text: string) =>
  [...text.matchAll(/(\d+(?:,\d{3})*)(?: ([KM]iB))?/g)].map(
    ([, digits, unit]) => Number(digits.replaceAll(',', '')) * (units[unit] ?? 1),
  );

/** The numbers in each row of docs/limits.md, by the row's name. */
export const rows = new Map(
  [...page.matchAll(/^\| (.+?) +\| (\d.*?) \|/gm)].map(([, name, cell]) => [name, numbersIn(cell)]),
);

export function stated(row: string, index = 0): number {
  const value = rows.get(row)?.[index];
  if (value === undefined) throw new Error(`docs/limits.md has no such value in "${row}".`);
  return value;
}

/**
 * Tries the value that the page states, and then one more. `row` may come with which of its values is meant.
 * Write it as a literal, because page.test.ts reads these calls in every test file.
 */
export function boundary(
  row: string | [string, number],
  attempt: (size: number) => unknown,
  [at, past]: [unknown, unknown],
) {
  const [name, index] = typeof row === 'string' ? [row] : row;
  const limit = stated(name, index);
  test(`${name}: ${limit}, and one more`, async () => {
    const sides = [await attempt(limit), await attempt(limit + 1)];
    expect(sides).toEqual([at, past]);
    expect(sides[0], 'the two sides must differ').not.toEqual(sides[1]);
  });
}

/** The code of what `work` throws, or `accepted`. */
export async function outcome(work: () => unknown): Promise<string> {
  try {
    await work();
    return 'accepted';
  } catch (error) {
    return error.code ?? error.message;
  }
}

export const nestedText = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
export const nested = (depth: number) => JSON.parse(nestedText(depth));
export const times = (length: number, make: (index: number) => unknown) =>
  Array.from({ length }, (_, index) => make(index));
export const codesOf = (diagnostics) => [...new Set(diagnostics.map(({ code }) => code))];

/** What `make` gives for the padding that brings its JSON to this size. */
export function sized<Value>(bytes: number, make: (padding: string) => Value): Value {
  return make('x'.repeat(bytes - JSON.stringify(make('')).length));
}
