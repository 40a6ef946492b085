import { stripVTControlCharacters } from 'node:util';
import type { RolldownLog } from 'rolldown';
import { errorMessage } from '../../../base/diagnostics/diagnostic.ts';

/** Each fault that made a build of Rolldown's fail. */
export function failureLogs(error: unknown): RolldownLog[] {
  return error instanceof Error && 'errors' in error && Array.isArray(error.errors)
    ? error.errors
    : [{ message: errorMessage(error) }];
}

/** Rolldown's message without its tag and its drawing of the source, which a diagnostic carries apart. */
export function bundlerMessage({ message }: { message: string }): string {
  const [headline = ''] = stripVTControlCharacters(message).split('\n');
  return headline.replace(/^\[[A-Z_]+\] (Error: )?/, '');
}
