import { join, resolve } from 'node:path';
import type { InstallScope } from '../../../generated/types.ts';
import type { MarketplaceInstall, Registration } from '../contract/install.ts';
import { marketplaceOf, pluginId, readHostFile, userHome } from '../shared/environment.ts';
import { claudeSwitches, declareInProject, unshare } from './settings.ts';
import { wire } from './wire.ts';

function sourceIn(text: string, marketplace: string): string | undefined {
  const known: Record<string, { source: { path?: string }; installLocation?: string }> = JSON.parse(text);
  const entry = Object.hasOwn(known, marketplace) ? known[marketplace] : undefined;
  return entry?.source.path ?? entry?.installLocation;
}

function pluginsIn(text: string, marketplace: string): Registration['plugins'] {
  const { plugins }: { plugins: Record<string, { scope: InstallScope; projectPath?: string }[]> } =
    JSON.parse(text);
  return Object.entries(plugins)
    .filter(([id]) => id.endsWith(`@${marketplace}`))
    .flatMap(([id, places]) =>
      places.map(({ scope, projectPath }) => ({ id, scope, projectRoot: projectPath })),
    );
}

export const install: MarketplaceInstall = {
  host: wire.id,
  label: wire.label,
  method: 'marketplace',
  executable: 'claude',
  homeVariable: 'CLAUDE_CONFIG_DIR',
  targets: ['claude'],
  scopes: ['user', 'project', 'local'],
  next: 'Keep that folder where it is. Start a new session, or run /reload-plugins.',
  dev: {
    readsSource: true,
    ownFolder: { source: './' },
    action: () => 'Run /reload-plugins in each Claude Code session that is already open.',
  },
  home: (env) => resolve(env.CLAUDE_CONFIG_DIR || join(userHome(env), '.claude')),
  registration(marketplace, env) {
    const path = (name: string): string => join(install.home(env), 'plugins', name);
    return {
      source: readHostFile(path('known_marketplaces.json'), (text) => sourceIn(text, marketplace)),
      plugins: readHostFile(path('installed_plugins.json'), (text) => pluginsIn(text, marketplace)) ?? [],
    };
  },
  switches: (id, env, projectRoot) => claudeSwitches(install.home(env), id, projectRoot),
  cacheFolder: (env) => join(install.home(env), 'plugins', 'cache'),
  runsFrom: (_plugin, source) => source,
  // Adding points a marketplace of the same name at the new folder, whoever had added it.
  addMarketplace: (folder, scope) => [
    ['plugin', 'marketplace', 'add', folder, '--scope', scope === 'user' ? scope : 'local'],
  ],
  removeMarketplace: (name) => [['plugin', 'marketplace', 'remove', name]],
  projects: { declare: declareInProject, unshare },
  // `install` leaves the recorded version of an installed plugin as it was.
  addPlugin: (id, scope, refresh) => [['plugin', refresh ? 'update' : 'install', id, '--scope', scope]],
  // What the plugin has stored is the user's, and no part of the install.
  removePlugin: (id, scope) => [['plugin', 'uninstall', id, '--scope', scope, '--keep-data']],
  switching: {
    isOn: (id, env) =>
      readHostFile(join(install.home(env), 'settings.json'), (text) => JSON.parse(text).enabledPlugins?.[id]),
    turn: (id, on) => [['plugin', on ? 'enable' : 'disable', id, '--scope', 'user']],
  },
  instructions: (plugin) => `\`\`\`sh
claude plugin marketplace add ./
claude plugin install ${pluginId(plugin)}
\`\`\`

Claude Code runs the plugin from this folder, so keep it where it is. To try it for one session instead, run
\`claude --plugin-dir .\`. To remove it:

\`\`\`sh
claude plugin uninstall ${pluginId(plugin)}
claude plugin marketplace remove ${marketplaceOf(plugin)}
\`\`\``,
};
