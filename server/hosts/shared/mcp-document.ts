import type { McpExecutable, McpLaunch, McpRemote, UserOption } from '../../../generated/types.ts';
import { mapValues } from '../../base/json.ts';
import { rootVariable, variablePattern } from '../contract/variables.ts';

export interface McpSpelling {
  launch(launch: McpLaunch): object;
  remote(remote: McpRemote): object;
}

export function mcpDocument(servers: readonly McpExecutable[], spelling: McpSpelling): unknown {
  const spelled = servers.map(({ name, launch, remote }) => [
    name,
    launch ? spelling.launch(launch) : remote && spelling.remote(remote),
  ]);
  return { mcpServers: Object.fromEntries(spelled) };
}

/** `${NAME}`, for a host to expand. */
export function variable(name: string): string {
  return `\${${name}}`;
}

/** An option as its user has saved it in the host. */
export const savedOption = ({ key }: UserOption): string => variable(`user_config.${key}`);

/** The host fills in the saved value first, and then reads this as a variable with a default. */
export const variableOrSaved = (option: UserOption): string =>
  variable(`${option.variable}:-${savedOption(option)}`);

export function textsOf(server: McpLaunch | McpRemote): string[] {
  return 'url' in server
    ? [server.url, ...Object.values(server.headers)]
    : [server.command ?? '', ...server.args, ...Object.values(server.env)];
}

/** The variables of the user's environment that these texts read. */
export function variablesIn(texts: readonly string[]): string[] {
  const names = texts.flatMap((text) => [...text.matchAll(variablePattern)].map(([, name = '']) => name));
  return [...new Set(names)].filter((name) => name !== rootVariable).sort();
}

/** The variables that a server must be passed, by a host that passes on few. */
export function forwardedTo(launch: McpLaunch): string[] {
  // Hooks inherit the state's location, and a server must agree with them.
  return [
    ...new Set(['AGENT_BUNDLE_STATE_ROOT', ...variablesIn(textsOf(launch)), ...(launch.forwarded ?? [])]),
  ];
}

/** A stdio server for a host that expands `rootToken` to the plugin's folder, and does not apply `cwd`. */
export function rootedLaunch(
  launch: McpLaunch,
  rootToken: string,
  { expandsEnvironment = false, env = {} } = {},
): object {
  const added = { ...env, AGENT_BUNDLE_PLUGIN_ROOT: rootToken };
  const direct =
    launch.cwd === undefined && (expandsEnvironment || variablesIn(textsOf(launch)).length === 0);
  if (launch.launcher && !direct)
    return { command: 'node', args: [`${rootToken}/${launch.launcher}`], env: added };
  const spell = (text: string): string => text.replaceAll(variable(rootVariable), () => rootToken);
  return {
    command: spell(launch.command ?? 'node'),
    args: [...(launch.entry ? [`${rootToken}/${launch.entry}`] : []), ...launch.args.map(spell)],
    env: { ...mapValues(launch.env, spell), ...added },
  };
}

/** Undefined for an empty map, so that a document leaves the key out. */
export function unlessEmpty(texts: Record<string, string>): Record<string, string> | undefined {
  return Object.keys(texts).length > 0 ? texts : undefined;
}
