import type { Diagnostic } from '../../generated/types.ts';

export type Location = Pick<Diagnostic, 'sourcePath' | 'line' | 'column' | 'frame'>;

const contextLines = 2;
const frameWidth = 160;

/** A place in a file, with the lines around it. `line` and `column` count from 1. */
export function locate(sourcePath: string, text: string, line: number, column = 1): Location {
  const first = Math.max(1, line - contextLines);
  const lines = text.split('\n', line + contextLines).slice(first - 1);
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
  const before = text.slice(0, offset);
  return locate(sourcePath, text, before.split('\n').length, offset - before.lastIndexOf('\n'));
}
