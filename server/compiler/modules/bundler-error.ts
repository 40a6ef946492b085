import { stripVTControlCharacters } from 'node:util';

/** Rolldown's message without its tag and its drawing of the source, which a diagnostic carries apart. */
export function bundlerMessage({ message }: { message: string }): string {
  const [headline = ''] = stripVTControlCharacters(message).split('\n');
  return headline.replace(/^\[[A-Z_]+\] (Error: )?/, '');
}
