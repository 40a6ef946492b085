import { join, resolve } from 'node:path';
import type { MarketplaceInstall, Registration } from '../contract/install.ts';
import { marketplaceOf, pluginId, userHome } from '../shared/environment.ts';
import { codexSwitches, readConfig, valueAt } from './config.ts';
import { wire } from './wire.ts';

function registrationIn(config: unknown, marketplace: string): Registration {
  const source = valueAt(config, 'marketplaces', marketplace, 'source');
  const ids = Object.keys(Object(valueAt(config, 'plugins'))).filter((id) => id.endsWith(`@${marketplace}`));
  return {
    source: typeof source === 'string' ? source : undefined,
    plugins: ids.map((id) => ({ id, scope: 'user' })),
  };
}

export const install: MarketplaceInstall = {
  host: wire.id,
  label: wire.label,
  method: 'marketplace',
  executable: 'codex',
  homeVariable: 'CODEX_HOME',
  targets: ['codex'],
  scopes: ['user'],
  next: 'Start a new Codex session.',
  dev: {
    trustsFiles: true,
    ownFolder: { source: { source: 'local', path: './' } },
    refreshRunning: async (...args) => (await import('./app-server.ts')).refreshAppServer(...args),
    action({ refreshed, hasHooks }) {
      const restart = `Restart each open Codex terminal${refreshed ? ' that runs with --no-daemon' : ''}.`;
      const trust =
        'If Codex says "Hooks need review" as it starts, the hooks stay off until you trust them.';
      return hasHooks ? `${restart} ${trust}` : restart;
    },
  },
  home: (env) => resolve(env.CODEX_HOME || join(userHome(env), '.codex')),
  registration: (marketplace, env) => registrationIn(readConfig(install.home(env)), marketplace),
  switches: (id, env, projectRoot) => codexSwitches(install.home(env), id, projectRoot),
  hookTrust: async (question) => (await import('./hook-trust.ts')).readCodexHookTrust(question),
  cacheFolder: (env) => join(install.home(env), 'plugins', 'cache'),
  generatedFolders: ['.codex-plugin/migrated-command-skills'],
  runsFrom: (plugin, _source, env) =>
    join(install.cacheFolder(env), marketplaceOf(plugin), plugin.name, plugin.version),
  // Codex refuses a second folder under a name that it knows.
  addMarketplace: (folder, _scope, movedName) => [
    ...(movedName ? install.removeMarketplace(movedName) : []),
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
