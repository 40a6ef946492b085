import { fileURLToPath } from 'node:url';

export const repositoryRoot: string = fileURLToPath(new URL('../../', import.meta.url));

/** Generated text, by path from the repository root. */
export type Output = Record<string, string>;

export const banner = '// Generated from spec/ by `npm run generate`. Do not edit.\n';
