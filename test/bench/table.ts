import type { Figure } from './measure.ts';

const digits = { E: 2, '×': 2, MiB: 0 };

export const amount = (value: number, unit: Figure['unit']) =>
  `${value.toFixed(value < 0.1 && unit === 'E' ? 3 : digits[unit])} ${unit}`;

export const printRow = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

export function printHead(...titles: string[]) {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

/** A missed target is marked, and fails the run. */
export function goal(target: string, isMet: boolean) {
  if (!isMet) process.exitCode = 1;
  return isMet ? target : `${target}, **missed**`;
}
