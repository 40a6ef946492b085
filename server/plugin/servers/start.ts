import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Diagnostic, Host, McpExecutable, McpRemote } from '../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { mapValues } from '../../base/json.ts';
import type { Folder, ServerRules } from '../../hosts/contract/servers.ts';
import { optionVariable, variablePattern } from '../../hosts/contract/variables.ts';
import { allHosts } from '../../hosts/index.ts';
import { variablesIn } from '../../hosts/shared/mcp-document.ts';
import { hostsOfServer, labelOf, wireOf } from '../../hosts/wire/index.ts';
import { resolveServer } from '../../runtime/mcp/launch.ts';
import { readOption } from '../../runtime/user-config.ts';
import { withoutPythonCaches } from '../hooks/launch.ts';
import { optionKeysIn, optionValue } from '../layout/user-options.ts';
import { serverRulesOf } from './rules.ts';

export interface ServerPlace {
  /** The plugin's folder. The caller keeps its epoch leased for as long as the server runs. */
  readonly root: string;
  /** The user's project, where the server starts unless its launch names a folder. */
  readonly cwd: string;
  /** The host's whole environment. */
  readonly env: NodeJS.ProcessEnv;
}

export interface ProcessStart {
  readonly transport: 'stdio';
  readonly command: string;
  readonly args: string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  /** A folder that the host would have made for the server. */
  readonly dataFolder?: string;
}

/** What a host does not know, it leaves as it is written. */
export function expand(
  text: string,
  rules: ServerRules,
  folders: Readonly<Record<Folder, string>>,
  env: NodeJS.ProcessEnv,
  option: (name: string) => string | undefined = () => undefined,
): string {
  return text.replace(/\$\{([^{}]+)\}/g, (written, inner: string) => {
    const [, name = inner, fallback] = rules.environment?.exec(inner) ?? [];
    const folder = Object.hasOwn(rules.folders, name) ? rules.folders[name] : undefined;
    if (folder) return folders[folder];
    const isRead = rules.environment?.test(inner) && Object.hasOwn(env, name);
    return (isRead ? env[name] : undefined) ?? fallback ?? option(inner) ?? written;
  });
}

/** The dev server may itself run inside a host, whose folders are not this plugin's. */
function withoutFolders(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const names = allHosts.flatMap(({ servers: { folders } }) => Object.keys(folders));
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}

function startAsWritten(server: McpExecutable, host: Host, place: ServerPlace): ProcessStart | McpRemote {
  const rules = serverRulesOf({ host, isPortable: server.portable });
  const { root, cwd } = place;
  const env = withoutFolders(place.env);
  // A plugin's hooks and servers share one data folder in each host.
  const data = join(env.AGENT_BUNDLE_STATE_ROOT ?? cwd, host);
  const folders = { root, data, project: cwd, home: homedir() };
  const option = (name: string): string | undefined =>
    optionValue(name, wireOf(host).savedOptions?.prefix, env, server.optionDefaults);
  const fill = (text: string): string => expand(text, rules, folders, env, option);
  const { launch, remote } = server;
  if (remote) {
    // A header whose variable is not set is left out.
    const set = Object.entries(remote.variableHeaders ?? {}).filter(([, text]) =>
      variablesIn([text]).every((name) => env[name]),
    );
    const read = mapValues(Object.fromEntries(set), (text) =>
      text.replace(variablePattern, (_written, name: string) => env[name] ?? ''),
    );
    const headers = { ...mapValues(remote.headers, fill), ...read };
    return { transport: remote.transport, url: fill(remote.url), headers };
  }
  if (!launch?.command) throw new Error(`The manifest does not say how to reach the server ${server.name}.`);
  const kept = rules.inherited && [...rules.inherited, ...(launch.forwarded ?? [])];
  return {
    transport: 'stdio',
    command: fill(launch.command),
    args: launch.args.map(fill),
    cwd: rules.appliesCwd && launch.cwd !== undefined ? resolve(root, fill(launch.cwd)) : cwd,
    env: {
      ...(kept ? Object.fromEntries(kept.map((name) => [name, env[name]])) : env),
      ...Object.fromEntries(Object.entries(rules.folders).map(([name, folder]) => [name, folders[folder]])),
      ...withoutPythonCaches,
      ...mapValues(launch.env, fill),
    },
    ...(Object.values(rules.folders).includes('data') && { dataFolder: data }),
  };
}

/** What the server's first host would really start, or contact. */
export function resolveStart(server: McpExecutable, place: ServerPlace): ProcessStart | McpRemote {
  const [host] = hostsOfServer(server);
  if (server.asWritten && host) return startAsWritten(server, host, place);
  const start = resolveServer(server, place.root, place.env);
  if (start.transport !== 'stdio') return start;
  return { ...start, cwd: start.cwd ?? place.cwd, env: { ...place.env, ...start.env } };
}

/** Why the server's first host would not start it: it names a token that is not set, or an option with no value and no default. */
export function serverRefusal(server: McpExecutable, env: NodeJS.ProcessEnv): Diagnostic | undefined {
  const { name, source, asWritten, launch, remote, optionDefaults } = server;
  const [host] = hostsOfServer(server);
  const token = /^Bearer \$\{(.*)\}$/s.exec(remote?.variableHeaders?.Authorization ?? '')?.[1];
  if (host && token !== undefined && !env[token]) {
    const message = `${labelOf(host)} does not contact the server "${name}" while the variable "${token}" is not set.`;
    return diagnostic('AB5242', message, { sourcePath: source, hosts: [host] });
  }
  try {
    for (const option of launch?.userConfig ?? []) readOption(option, env);
  } catch (error) {
    return diagnostic('AB5428', `The server "${name}" cannot start. ${errorMessage(error)}`, {
      sourcePath: source,
      recovery: 'Set that variable before you run agent-bundle.',
    });
  }
  const prefix = asWritten && host && wireOf(host).savedOptions?.prefix;
  if (!prefix) return undefined;
  const unset = optionKeysIn(JSON.stringify(launch ?? remote ?? {})).filter(
    (key) => optionValue(`user_config.${key}`, prefix, env, optionDefaults) === undefined,
  );
  if (unset.length === 0) return undefined;
  const variables = unset.map((key) => optionVariable(prefix, key)).join(' and ');
  const message = `${labelOf(host)} does not start the server "${name}" until the user has set its options. To try it, set ${variables} before you run agent-bundle.`;
  return diagnostic('AB5428', message, { sourcePath: source, hosts: [host] });
}
