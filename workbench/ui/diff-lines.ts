import { structuredPatch } from 'diff';

const maxCharacters = 4_000_000;
const maxMs = 500;

export interface DiffLine {
  /** A `gap` stands for unchanged lines that are left out. */
  kind: 'added' | 'removed' | 'same' | 'gap' | 'note';
  text: string;
  before?: number;
  after?: number;
}

/** Undefined when the texts are too long, or too unlike, to compare without stalling the page. */
export function diffLines(beforeText: string, afterText: string): DiffLine[] | undefined {
  if (beforeText.length + afterText.length > maxCharacters) return undefined;
  // A last line without a newline is worth a note only where the two texts differ in that.
  const end = beforeText.endsWith('\n') || afterText.endsWith('\n') ? '' : '\n';
  const ended = (text: string): string => text && text + end;
  const patch = structuredPatch('', '', ended(beforeText), ended(afterText), '', '', {
    context: 3,
    timeout: maxMs,
  });
  return patch?.hunks.flatMap(({ oldStart, newStart, lines }) => {
    let [before, after] = [oldStart, newStart];
    const rows = lines.map((line): DiffLine => {
      const text = line.slice(1);
      if (line[0] === '+') return { kind: 'added', text, after: after++ };
      if (line[0] === '-') return { kind: 'removed', text, before: before++ };
      if (line[0] === ' ') return { kind: 'same', text, before: before++, after: after++ };
      return { kind: 'note', text: text.trim() };
    });
    return oldStart > 1 ? [{ kind: 'gap', text: '⋯' }, ...rows] : rows;
  });
}
