import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';

export const configPath = 'agent-bundle.config.ts';

/** The real path of a project's folder. */
export function findProjectRoot(root: string): string {
  if (!existsSync(join(root, configPath))) {
    throw new DiagnosticError('AB4000', `There is no ${configPath} in ${resolve(root)}.`);
  }
  return realpathSync.native(root);
}
