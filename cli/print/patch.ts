import { inert, style } from './output.ts';

export function colourPatch(patch: string): string {
  return inert(patch).replace(/^(?:(--- |\+\+\+ |@@)|(\+)|-).*/gm, (line, header, added) =>
    (header ? style.cyan : added ? style.green : style.red)(line),
  );
}
