import type { McpRemote } from '../../../generated/types.ts';
import { mapValues } from '../../base/json.ts';
import type { HostFiles, PluginFacts } from '../contract/plugin.ts';
import { hookDocument } from '../shared/hook-document.ts';
import {
  forwardedTo,
  type McpSpelling,
  mcpDocument,
  unlessEmpty,
  variable,
  variablesIn,
} from '../shared/mcp-document.ts';
import { identityOf } from '../shared/plugin.ts';
import { dropsMarkdown } from './markdown.ts';
import { wire } from './wire.ts';

/** The variable that a header's whole value is, after `prefix`. */
function soleVariable(value: string, prefix = ''): string | undefined {
  return variablesIn([value]).find((name) => value === prefix + variable(name));
}

function bearerVariable([header, value]: [string, string]): string | undefined {
  return header.toLowerCase() === 'authorization' ? soleVariable(value, 'Bearer ') : undefined;
}

function dropsRemote({ transport, url, headers }: McpRemote): string | undefined {
  if (transport === 'sse') return 'Codex has no SSE transport. Use streamable HTTP.';
  if (variablesIn([url]).length > 0) return 'Codex expands no variable in a URL.';
  const mixed = Object.entries(headers).find(
    (header) => variablesIn([header[1]]).length > 0 && !soleVariable(header[1]) && !bearerVariable(header),
  );
  return (
    mixed &&
    `Codex cannot fill in the header ${mixed[0]}. Make its whole value one variable, with no default.`
  );
}

/** Codex expands no variable, reads `cwd` from the plugin's folder, and passes on only the variables it is told to. */
const spelling: McpSpelling = {
  launch(launch) {
    const { entry, launcher, args, env } = launch;
    const start = launcher
      ? { args: [`./${launcher}`] }
      : { args: [`./${entry}`, ...args], env: unlessEmpty(env) };
    return { command: 'node', ...start, cwd: '.', env_vars: forwardedTo(launch) };
  },
  remote({ url, headers }) {
    const all = Object.entries(headers);
    const fixed = all.filter(([, value]) => variablesIn([value]).length === 0);
    const read = all.flatMap(([header, value]) => {
      const name = soleVariable(value);
      return name ? [[header, name]] : [];
    });
    return {
      url,
      http_headers: unlessEmpty(Object.fromEntries(fixed)),
      env_http_headers: unlessEmpty(Object.fromEntries(read)),
      bearer_token_env_var: all.map(bearerVariable).find(Boolean),
    };
  },
};

export const marketplaceFile = '.agents/plugins/marketplace.json';

function interfaceOf({ displayName, logo, codex }: PluginFacts['listing'] = {}): object | undefined {
  if (!displayName && !logo && !codex) return undefined;
  const { composerIcon, logoDark, screenshots } = codex ?? {};
  const fromRoot = (path?: string): string | undefined => path && `./${path}`;
  const images = mapValues({ logo, composerIcon, logoDark }, fromRoot);
  return { displayName, ...codex, ...images, screenshots: screenshots?.map(fromRoot) };
}

function documents(plugin: PluginFacts): Record<string, unknown> {
  const { name, listing, kinds, skillFolders, servers, hooks } = plugin;
  return {
    '.codex-plugin/plugin.json': {
      ...identityOf(plugin),
      interface: interfaceOf(listing),
      ...(kinds.has('skill') && { skills: skillFolders?.map((folder) => `./${folder}/`) ?? './skills/' }),
      // Without this key Codex makes skills of its own from `commands/`.
      ...(skillFolders && !kinds.has('command') && { commands: [] }),
      // Without these keys Codex falls back to Claude's `hooks/hooks.json` and `.mcp.json`.
      hooks: hooks.length > 0 ? './.codex-plugin/hooks.json' : { hooks: {} },
      mcpServers: servers.length > 0 ? './.codex-plugin/mcp.json' : {},
    },
    [marketplaceFile]: {
      name,
      plugins: [{ name, source: { source: 'local', path: './' } }],
    },
    ...(hooks.length > 0 && {
      '.codex-plugin/hooks.json': hookDocument(hooks, wire, name),
    }),
    ...(servers.length > 0 && { '.codex-plugin/mcp.json': mcpDocument(servers, spelling) }),
  };
}

export const files: HostFiles = {
  marketplace: ({ name }) => name,
  dropsMarkdown,
  dropsRemote,
  documents,
};
