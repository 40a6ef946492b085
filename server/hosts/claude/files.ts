import type { McpLaunch, UserOption } from '../../../generated/types.ts';
import { mapTexts } from '../../base/json.ts';
import type { HostFiles, PluginFacts } from '../contract/plugin.ts';
import { optionVariable, rootVariable, variablePattern } from '../contract/variables.ts';
import { hookDocument } from '../shared/hook-document.ts';
import {
  type McpSpelling,
  mcpDocument,
  rootedLaunch,
  savedOption,
  unlessEmpty,
  variable,
  variableOrSaved,
} from '../shared/mcp-document.ts';
import { identityOf } from '../shared/plugin.ts';
import { optionPrefix, wire } from './wire.ts';

/** Without a default, Claude Code passes `${NAME}` on as it is when the variable is not set. */
function emptyIfUnset(launch: McpLaunch): McpLaunch {
  const withDefault = (written: string, name: string, fallback?: string): string =>
    name === rootVariable || fallback !== undefined ? written : variable(`${name}:-`);
  return mapTexts(launch, (text) => text.replace(variablePattern, withDefault));
}

function spellingFor(options: readonly UserOption[]): McpSpelling {
  const withSaved = (written: string, name: string): string => {
    const option = options.find((each) => each.variable === name);
    return option ? variableOrSaved(option) : written;
  };
  return {
    launch(launch) {
      // Only a hook gets the saved options without asking.
      const read = (launch.worker ? options : launch.userConfig) ?? [];
      return rootedLaunch(emptyIfUnset(launch), variable(wire.rootVariable), {
        expandsEnvironment: !launch.userConfig,
        env: Object.fromEntries(
          read.map((each) => [optionVariable(optionPrefix, each.key), savedOption(each)]),
        ),
      });
    },
    remote: ({ transport, url, headers }) => ({
      type: transport === 'sse' ? 'sse' : 'http',
      ...mapTexts({ url, headers: unlessEmpty(headers) }, (text) => text.replace(variablePattern, withSaved)),
    }),
  };
}

/**
 * Claude Code would silently start no server while a required option has no value. With an empty default it still asks for
 * one, and the plugin can say what is missing. It takes `options` only with a default that is among them.
 * It would expand `${NAME}` in a default for a server and not for a hook, so the plugin fills such a one in itself.
 */
function declared({ key, config }: UserOption): [string, object] {
  const withoutDefault = (config.default === undefined || String(config.default).includes('${')) && {
    options: undefined,
    default: config.required ? '' : undefined,
  };
  return [key, { title: key, ...config, ...withoutDefault }];
}

function documents(plugin: PluginFacts): Record<string, unknown> {
  const { name, description, hooks, servers, userConfig = [], listing = {} } = plugin;
  const { displayName, author = { name }, claude: { icon, privacyPolicyUrl, ...entry } = {} } = listing;
  return {
    '.claude-plugin/plugin.json': {
      ...identityOf(plugin),
      displayName,
      author,
      icon: icon && `./${icon}`,
      privacyPolicyUrl,
      ...(userConfig.length > 0 && { userConfig: Object.fromEntries(userConfig.map(declared)) }),
    },
    '.claude-plugin/marketplace.json': {
      name,
      description,
      owner: author,
      plugins: [{ name, source: './', ...entry }],
    },
    ...(hooks.length > 0 && { 'hooks/hooks.json': hookDocument(hooks, wire, name) }),
    ...(servers.length > 0 && { '.mcp.json': mcpDocument(servers, spellingFor(userConfig)) }),
  };
}

export const files: HostFiles = {
  marketplace: ({ name }) => name,
  dropsMarkdown: ({ kind }) => (kind === 'rule' ? 'Claude Code loads no rules from a plugin.' : undefined),
  documents,
};
