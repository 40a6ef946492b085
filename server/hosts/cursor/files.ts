import { mapValues } from '../../base/json.ts';
import type { HostFiles, PluginFacts } from '../contract/plugin.ts';
import { variablePattern } from '../contract/variables.ts';
import { hookEntry, hooksByEvent } from '../shared/hook-document.ts';
import {
  type McpSpelling,
  mcpDocument,
  rootedLaunch,
  textsOf,
  unlessEmpty,
  variable,
} from '../shared/mcp-document.ts';
import { identityOf } from '../shared/plugin.ts';
import { wire } from './wire.ts';

const fromEnvironment = (text: string): string =>
  text.replace(variablePattern, (_written, name: string) => variable(`env:${name}`));

const spelling: McpSpelling = {
  launch: (launch) => rootedLaunch(launch, variable(wire.rootVariable)),
  remote: ({ url, headers }) => ({
    url: fromEnvironment(url),
    headers: unlessEmpty(mapValues(headers, fromEnvironment)),
  }),
};

function documents(plugin: PluginFacts): Record<string, unknown> {
  const { name, listing = {}, kinds, hooks, servers, anyTargetHas } = plugin;
  const { displayName, author, logo, cursor } = listing;
  return {
    '.cursor-plugin/plugin.json': {
      ...identityOf(plugin),
      // Its schema refuses an author's `url`.
      author: author && { name: author.name, email: author.email },
      displayName,
      logo,
      ...cursor,
      ...Object.fromEntries([...kinds].map((kind) => [`${kind}s`, `./${kind}s/`])),
      ...(anyTargetHas.hooks && { hooks: './.cursor-plugin/hooks.json' }),
      ...(anyTargetHas.servers && { mcpServers: './.cursor-plugin/mcp.json' }),
    },
    ...(anyTargetHas.hooks && {
      '.cursor-plugin/hooks.json': {
        version: 1,
        hooks: hooksByEvent(hooks, (hook) => ({ ...hookEntry(hook, wire, name), matcher: hook.matcher })),
      },
    }),
    ...(anyTargetHas.servers && { '.cursor-plugin/mcp.json': mcpDocument(servers, spelling) }),
  };
}

export const files: HostFiles = {
  dropsMarkdown: () => undefined,
  dropsRemote: (remote) =>
    textsOf(remote).some((text) => /\$\{\w+:-/.test(text))
      ? 'Cursor has no defaults for variables. Remove the default.'
      : undefined,
  documents,
};
