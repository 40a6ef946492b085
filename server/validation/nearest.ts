import { distance } from 'fastest-levenshtein';

const swapsTwoLetters = (typed: string, meant: string): boolean =>
  [...typed].sort().join('') === [...meant].sort().join('');

/** The name that `typed` is a slip for: by its case, two swapped letters, or one edit in four letters. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const lower = typed.toLowerCase();
  return names
    .filter((name) => Math.abs(name.length - typed.length) <= 3)
    .map((name) => ({ name, edits: distance(lower, name.toLowerCase()) }))
    .filter(
      ({ name, edits }) =>
        edits <= Math.min(3, name.length / 4) || (edits === 2 && swapsTwoLetters(lower, name.toLowerCase())),
    )
    .sort((a, b) => a.edits - b.edits)[0]?.name;
}
