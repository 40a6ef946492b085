import { distance } from 'fastest-levenshtein';

const maxEdits = 2;

/** The ids that `asked` may have meant: by a slip of typing, or with the kind or the server left out. */
export function nearestRoutes(asked: string, ids: readonly string[]): string[] {
  const typed = asked.toLowerCase();
  const edits = (id: string): number => {
    const words = id.toLowerCase().split(/(?<=[:/])/);
    const endings = words.map((_, start) => words.slice(start).join(''));
    const withoutKind = typed.replace(/^\w+:/, '');
    return Math.min(...endings.flatMap((ending) => [typed, withoutKind].map((text) => slips(text, ending))));
  };
  const scores = ids.map(edits);
  const best = scores.reduce((least, score) => Math.min(least, score), maxEdits);
  return ids.filter((_, index) => scores[index] === best).slice(0, 3);
}

/** Two edits make any short word of any other, so a word may have one for each three letters. */
function slips(typed: string, meant: string): number {
  if (Math.abs(typed.length - meant.length) > maxEdits) return Infinity;
  const edits = distance(typed, meant);
  return edits * 3 <= meant.length ? edits : Infinity;
}
