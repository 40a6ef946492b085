import colors from 'picocolors';

/** Colours only what a person reads in a terminal. */
export const style = colors.createColors(colors.isColorSupported && Boolean(process.stdout.isTTY));

/** A plugin's text, made unable to drive the terminal. */
export function inert(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}(\[[\d;?]*[A-Za-z])?/gu, '');
}

let printed = false;

export function hasPrinted(): boolean {
  return printed;
}

export function print(...lines: string[]): void {
  printed = true;
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** For what is not the command's result, so that a pipe gets the result alone. */
export function printAside(...lines: string[]): void {
  process.stderr.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}
