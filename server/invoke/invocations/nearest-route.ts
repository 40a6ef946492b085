import { slips } from '../../base/diagnostics/nearest.ts';

/** Ids share their kind and server, so three edits would make any short name of any other. */
const maxEdits = 2;

/** The ids that `asked` may have meant: by a slip of typing, or with the kind or the server left out. */
export function nearestRoutes(asked: string, ids: readonly string[]): string[] {
  const edits = (id: string): number => {
    const words = id.split(/(?<=[:/])/);
    const endings = words.map((_, start) => words.slice(start).join(''));
    const withoutKind = asked.replace(/^\w+:/, '');
    return Math.min(...endings.flatMap((ending) => [asked, withoutKind].map((text) => slips(text, ending))));
  };
  const scores = ids.map(edits);
  const best = scores.reduce((least, score) => Math.min(least, score), maxEdits);
  return ids.filter((_, index) => scores[index] === best).slice(0, 3);
}
