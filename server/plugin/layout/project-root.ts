import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { readMarketplace } from './marketplace.ts';
import {
  choosePlugin,
  hasPluginContents,
  hasPluginManifest,
  listingsOf,
  requireChoice,
} from './recognize.ts';

export const configPath = 'agent-bundle.config.ts';

/** Whether the folder is read as it is, and not compiled. */
export function isPlainPlugin(root: string): boolean {
  return !existsSync(join(root, configPath));
}

/** The real path of the folder of a project or a plain plugin. `plugin` picks one of a marketplace's. */
export function findProjectRoot(root: string, plugin?: string): string {
  if (!existsSync(root)) throw new DiagnosticError('AB4000', `There is no folder ${resolve(root)}.`);
  const real = realpathSync.native(root);
  if (plugin !== undefined) return choosePlugin(real, plugin).root;
  if (!isPlainPlugin(real) || hasPluginManifest(real) || listingsOf(real).length > 0) return real;
  requireChoice(real);
  if (hasPluginContents(real)) return real;
  const [unreadable] = readMarketplace(real).diagnostics;
  if (unreadable) throw new DiagnosticError('AB5000', unreadable.message, unreadable);
  const message = `There is no ${configPath}, plugin manifest, marketplace or SKILL.md in ${resolve(root)}.`;
  throw new DiagnosticError('AB4000', message);
}
