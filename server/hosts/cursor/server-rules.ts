import type { ServerRules } from '../server-rules.ts';

export const cursorServerRules: ServerRules = {
  isObserved: false,
  folders: { CURSOR_PLUGIN_ROOT: 'root', workspaceFolder: 'project', userHome: 'home' },
  environment: /^(?:env:)?([A-Za-z_]\w*)$/,
  appliesCwd: true,
  keys: { headers: 'headers' },
  reach: (path) => `Write "\${CURSOR_PLUGIN_ROOT}/${path}".`,
};
