import type { ServerRules } from '../server-rules.ts';

export const codexServerRules: ServerRules = {
  isObserved: true,
  folders: {},
  appliesCwd: true,
  // No program starts on Windows without the last two.
  inherited: ['HOME', 'PATH', 'SHELL', 'LANG', 'TERM', 'SystemRoot', 'PATHEXT'],
  keys: {
    headers: 'http_headers',
    variableHeaders: 'env_http_headers',
    bearerVariable: 'bearer_token_env_var',
    forwarded: 'env_vars',
  },
  reach: (path) => `In an MCP file for Codex, write "./${path}" and set "cwd": ".".`,
};
