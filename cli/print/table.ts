import { stripVTControlCharacters } from 'node:util';
import { style } from './output.ts';

const widthOf = (cell = ''): number => stripVTControlCharacters(cell).length;

/** Lines up columns, and leaves out those that no row fills. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const columns = head.flatMap((title, index) => {
    const widest = rows.reduce((most, row) => Math.max(most, widthOf(row[index])), 0);
    return widest > 0 ? { index, width: Math.max(widest, title.length) } : [];
  });
  const line = (row: readonly string[]): string =>
    columns
      .map(({ index, width }) => (row[index] ?? '') + ' '.repeat(width - widthOf(row[index])))
      .join('  ')
      .trimEnd();
  return [style.dim(line(head)), ...rows.map(line)].join('\n');
}
