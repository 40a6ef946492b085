import { resolve } from 'node:path';
import type { CopyInstall } from '../contract/install.ts';
import { userHome } from '../shared/environment.ts';
import { portableManifest } from '../shared/plugin.ts';
import { wire } from './wire.ts';

/** As Cursor documents it; none of this has been observed. */
export const install: CopyInstall = {
  host: wire.id,
  label: wire.label,
  method: 'copy',
  targets: ['cursor', 'portable'],
  scopes: ['user'],
  next: 'Reload the Cursor window to load it.',
  dev: { action: () => 'Reload the Cursor window.' },
  home: (env) => resolve(userHome(env), '.cursor'),
  pluginsFolder: (env) => resolve(install.home(env), 'plugins', 'local'),
  pluginFiles: ['.cursor-plugin/plugin.json', portableManifest, 'SKILL.md'],
  instructions: ({ name }) => `\`\`\`sh
node install.mjs
\`\`\`

This checks every file against the manifest, and copies the plugin to \`~/.cursor/plugins/local/${name}\`.
Then reload the Cursor window. Add \`--replace\` to update an earlier install, or \`--uninstall\` to remove it.`,
};
