import { fields } from '../base/json.ts';
import type { HostFiles } from './contract/plugin.ts';
import {
  type McpSpelling,
  mcpDocument,
  rootedLaunch,
  textsOf,
  unlessEmpty,
  variable,
  variablesIn,
} from './shared/mcp-document.ts';
import { identityOf, portableManifest, portableSchema } from './shared/plugin.ts';

const spelling: McpSpelling = {
  launch: (launch) => ({ type: 'stdio', ...rootedLaunch(launch, variable('PLUGIN_ROOT')) }),
  remote: ({ transport, url, headers }) => ({ type: transport, url, headers: unlessEmpty(headers) }),
};

export const portableFiles: HostFiles = {
  dropsMarkdown: ({ kind }) => `The portable format has no ${kind}s.`,
  dropsRemote: (remote) =>
    variablesIn(textsOf(remote)).length > 0
      ? 'The portable format has no variables in a URL or a header.'
      : undefined,
  documents: (plugin) => ({
    [portableManifest]: { $schema: portableSchema('plugin'), ...identityOf(plugin) },
    ...(plugin.servers.length > 0 && {
      'mcp.json': { $schema: portableSchema('mcp'), ...fields(mcpDocument(plugin.servers, spelling)) },
    }),
  }),
};
