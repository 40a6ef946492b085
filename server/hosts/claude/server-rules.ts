import type { ServerRules } from '../server-rules.ts';

export const claudeServerRules: ServerRules = {
  isObserved: true,
  folders: { CLAUDE_PLUGIN_ROOT: 'root', CLAUDE_PLUGIN_DATA: 'data', CLAUDE_PROJECT_DIR: 'project' },
  environment: /^([A-Za-z_]\w*)(?::-(.*))?$/,
  appliesCwd: false,
  keys: { headers: 'headers' },
  reach: (path) => `Write "\${CLAUDE_PLUGIN_ROOT}/${path}".`,
};
