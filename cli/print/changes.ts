import type { EvalFileChange } from '../../client/types.ts';
import { inert, style } from './output.ts';

export const formatChanges = (changes: readonly EvalFileChange[]): string[] =>
  changes.map(({ path, change }) => `  ${change.padEnd(7)}  ${inert(path)}`);

export function colourPatch(patch: string): string {
  return inert(patch).replace(/^(?:(--- |\+\+\+ |@@)|(\+)|-).*/gm, (line, header, added) =>
    (header ? style.cyan : added ? style.green : style.red)(line),
  );
}
