import { join, resolve } from 'node:path';
import type { MarketplaceInstall, Registration } from '../contract/install.ts';
import { marketplaceOf, pluginId, userHome } from '../shared/install-paths.ts';
import { hostNames } from '../targets.ts';
import { codexSwitches, readConfig, valueAt } from './config.ts';

function registrationIn(config: unknown, marketplace: string): Registration {
  const source = valueAt(config, 'marketplaces', marketplace, 'source');
  const ids = Object.keys(Object(valueAt(config, 'plugins'))).filter((id) => id.endsWith(`@${marketplace}`));
  return {
    source: typeof source === 'string' ? source : undefined,
    plugins: ids.map((id) => ({ id, scope: 'user' })),
  };
}

export const codexInstall: MarketplaceInstall = {
  host: 'codex',
  label: hostNames.codex,
  method: 'marketplace',
  executable: 'codex',
  homeVariable: 'CODEX_HOME',
  targets: ['codex'],
  scopes: ['user'],
  next: 'Start a new Codex session.',
  home: (env) => resolve(env.CODEX_HOME || join(userHome(env), '.codex')),
  registration: (marketplace, env) => registrationIn(readConfig(codexInstall.home(env)), marketplace),
  switches: (id, env, projectRoot) => codexSwitches(codexInstall.home(env), id, projectRoot),
  cacheFolder: (env) => join(codexInstall.home(env), 'plugins', 'cache'),
  generatedFolders: ['.codex-plugin/migrated-command-skills'],
  runsFrom: (plugin, _source, env) =>
    join(codexInstall.cacheFolder(env), marketplaceOf(plugin), plugin.name, plugin.version),
  // Codex refuses a second folder under a name that it knows.
  addMarketplace: (folder, _scope, movedName) => [
    ...(movedName ? codexInstall.removeMarketplace(movedName) : []),
    ['plugin', 'marketplace', 'add', folder],
  ],
  removeMarketplace: (name) => [['plugin', 'marketplace', 'remove', name]],
  addPlugin: (id) => [['plugin', 'add', id]],
  removePlugin: (id) => [['plugin', 'remove', id]],
  instructions: (plugin) => `\`\`\`sh
codex plugin marketplace add ./
codex plugin add ${pluginId(plugin)}
\`\`\`

Codex runs a copy, so repeat the second command to update it. A plugin's hooks stay off until you trust them on
the "Hooks need review" screen, which returns after each update. To remove it:

\`\`\`sh
codex plugin remove ${pluginId(plugin)}
codex plugin marketplace remove ${marketplaceOf(plugin)}
\`\`\``,
};
