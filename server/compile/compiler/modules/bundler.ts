import { stripVTControlCharacters } from 'node:util';
import type { RolldownLog } from 'rolldown';
import { errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import { type Location, locate } from '../../../base/diagnostics/location.ts';

export const jsxOptions = { runtime: 'automatic', importSource: 'agent-bundle' } as const;
export const nodeTarget = 'node20.19';
export const legalCommentsOnly = { legal: true, annotation: false, jsdoc: false };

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

/** Where in a file the fault is. Rolldown counts columns from 0. */
export function placeOf({ loc }: RolldownLog, path: string, text: string): Location {
  return loc ? locate(path, text, loc.line, loc.column + 1) : { sourcePath: path };
}
