import type { Diagnostic } from '../../../generated/types.ts';

export type Location = Pick<Diagnostic, 'sourcePath' | 'line' | 'column' | 'frame'>;

const contextLines = 2;
const frameWidth = 160;

/** Findings come file by file, so one pass over a text serves them all. */
let latest = { text: '', starts: [0] };

function lineStarts(text: string): number[] {
  if (latest.text === text) return latest.starts;
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  latest = { text, starts };
  return starts;
}

/** A place in a file, with the lines around it. `line` and `column` count from 1. */
export function locate(sourcePath: string, text: string, line: number, column = 1): Location {
  const first = Math.max(1, line - contextLines);
  const starts = lineStarts(text);
  const lines = starts
    .slice(first - 1, line + contextLines)
    .map((start, index) => text.slice(start, (starts[first + index] ?? text.length + 1) - 1));
  const gutter = String(first + lines.length - 1).length;
  // A minified line is shown around the column.
  const skip = column > frameWidth ? column - frameWidth / 2 : 0;
  const frame = lines.flatMap((content, index) => {
    const shown = content.slice(skip, skip + frameWidth);
    const row = `${String(first + index).padStart(gutter)} | ${shown}`.trimEnd();
    if (first + index !== line) return [`  ${row}`];
    const indent = shown.slice(0, column - 1 - skip).replace(/[^\t]/g, ' ');
    return [`> ${row}`, `  ${' '.repeat(gutter)} | ${indent}^`];
  });
  return { sourcePath, line, column, frame: frame.join('\n') };
}

export function locateOffset(sourcePath: string, text: string, offset: number): Location {
  const starts = lineStarts(text);
  let index = 0;
  for (let step = 2 ** 30; step >= 1; step /= 2) {
    if ((starts[index + step] ?? Number.POSITIVE_INFINITY) <= offset) index += step;
  }
  return locate(sourcePath, text, index + 1, offset - (starts[index] ?? 0) + 1);
}
