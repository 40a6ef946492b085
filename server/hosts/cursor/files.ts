import { mapValues } from '../../base/json.ts';
import type { HostFiles } from '../contract/plugin.ts';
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

export const files: HostFiles = {
  dropsMarkdown: () => undefined,
  dropsRemote: (remote) =>
    textsOf(remote).some((text) => /\$\{\w+:-/.test(text))
      ? 'Cursor has no defaults for variables. Remove the default.'
      : undefined,
  documents: ({ name, version, description, logo, kinds, hooks, servers, anyTargetHas }) => ({
    '.cursor-plugin/plugin.json': {
      name,
      version,
      description,
      logo,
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
  }),
};
