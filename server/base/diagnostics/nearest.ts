import { distance } from 'fastest-levenshtein';

const maxEdits = 3;

const hasSameLetters = (typed: string, meant: string): boolean =>
  [...typed].sort().join('') === [...meant].sort().join('');

/** The edits between the two, or Infinity unless they look like a typo: case, two swapped letters, or one edit in four. */
export function slips(typed: string, meant: string): number {
  if (Math.abs(typed.length - meant.length) > maxEdits) return Infinity;
  const [from, to] = [typed.toLowerCase(), meant.toLowerCase()];
  const edits = distance(from, to);
  const isSlip = edits <= Math.min(maxEdits, meant.length / 4) || (edits === 2 && hasSameLetters(from, to));
  return isSlip ? edits : Infinity;
}

/** The name of which `typed` is most likely a typo. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  return names
    .map((name) => ({ name, edits: slips(typed, name) }))
    .filter(({ edits }) => edits < Infinity)
    .sort((a, b) => a.edits - b.edits)[0]?.name;
}
