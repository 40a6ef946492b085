import { isUtf8 } from 'node:buffer';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { FileChange, Version } from '../../server/agents/evals/types.ts';
import { inert, style } from './output.ts';

/** Finding a diff takes time by the square of its length. */
const maxEditLength = 5000;

export const formatChanges = (changes: readonly FileChange[]): string[] =>
  changes.map(({ path, change }) => `  ${change.padEnd(7)}  ${inert(path)}`);

/** One file's unified diff, or a line that says why it has none. */
export function patchOf(from: Version, to: Version, path: string): string {
  const [old, now] = [from, to].map(({ files }) => files.find((file) => file.path === path));
  if (old?.sha256 === now?.sha256) return `${path} is ${now?.executable ? 'now' : 'no longer'} executable\n`;
  const [before, after] = [old ? from.read(old) : Buffer.alloc(0), now ? to.read(now) : Buffer.alloc(0)];
  if (![before, after].every((content) => isUtf8(content) && !content.includes(0)))
    return `Binary file ${path} differs\n`;
  const [left, right] = [old ? `a/${path}` : '/dev/null', now ? `b/${path}` : '/dev/null'];
  const settings = { context: 3, maxEditLength, headerOptions: FILE_HEADERS_ONLY };
  const patch = createTwoFilesPatch(
    left,
    right,
    before.toString(),
    after.toString(),
    undefined,
    undefined,
    settings,
  );
  return patch ?? `${path} differs in more than ${maxEditLength} lines\n`;
}

export function colourPatch(patch: string): string {
  return inert(patch).replace(/^(?:(--- |\+\+\+ |@@)|(\+)|-).*/gm, (line, header, added) =>
    (header ? style.cyan : added ? style.green : style.red)(line),
  );
}
