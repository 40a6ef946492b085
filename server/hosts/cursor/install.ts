import { resolve } from 'node:path';
import type { CopyInstall } from '../contract/install.ts';
import { userHome } from '../shared/install-paths.ts';
import { hostNames } from '../targets.ts';

/** As Cursor documents it; none of this has been observed. */
export const cursorInstall: CopyInstall = {
  host: 'cursor',
  label: hostNames.cursor,
  method: 'copy',
  targets: ['cursor', 'portable'],
  scopes: ['user'],
  next: 'Reload the Cursor window to load it.',
  home: (env) => resolve(userHome(env), '.cursor'),
  pluginsFolder: (env) => resolve(cursorInstall.home(env), 'plugins', 'local'),
  instructions: ({ name }) => `\`\`\`sh
node install.mjs
\`\`\`

This checks every file against the manifest, and copies the plugin to \`~/.cursor/plugins/local/${name}\`.
Then reload the Cursor window. Add \`--replace\` to update an earlier install, or \`--uninstall\` to remove it.`,
};
