import type { Host, McpExecutable, McpLaunch, McpRemote } from '../../../generated/types.ts';
import { mapValues } from '../../base/json.ts';
import { rootVariable, variablePattern } from '../../hosts/contract/variables.ts';
import { readOption } from '../user-config.ts';

const { join, resolve } = process.getBuiltinModule('node:path');

type Environment = Readonly<Record<string, string | undefined>>;

export interface StdioStart {
  readonly transport: 'stdio';
  readonly command: string;
  readonly args: string[];
  /** What to add to the environment. */
  readonly env: Record<string, string>;
  readonly cwd: string | undefined;
}

/** As in a shell, a variable that is unset and has no default is empty. */
function expander(root: string, environment: Environment): (text: string) => string {
  return (text) =>
    text.replace(variablePattern, (_written, name: string, fallback = '') =>
      name === rootVariable ? root : environment[name] || fallback,
    );
}

/** Throws when it names an option that is required and not set. `host` is the one whose saved options count. */
export function resolveLaunch(
  launch: McpLaunch,
  root: string,
  environment: Environment,
  host?: Host,
): StdioStart {
  const options = (launch.userConfig ?? []).map((each) => [
    each.variable,
    String(readOption(each, environment, host) ?? ''),
  ]);
  const expand = expander(root, { ...environment, ...Object.fromEntries(options) });
  return {
    transport: 'stdio',
    command: launch.command === undefined ? process.execPath : expand(launch.command),
    args: [...(launch.entry ? [join(root, launch.entry)] : []), ...launch.args.map(expand)],
    env: { ...mapValues(launch.env, expand), AGENT_BUNDLE_PLUGIN_ROOT: root },
    cwd: launch.cwd === undefined ? undefined : resolve(root, expand(launch.cwd)),
  };
}

/** All that a client's transport needs to reach a server of the plugin in `root`. */
export function resolveServer(
  { name, launch, remote }: McpExecutable,
  root: string,
  environment: Environment,
): StdioStart | McpRemote {
  if (launch) return resolveLaunch(launch, root, environment);
  if (!remote) throw new Error(`The manifest does not say how to reach the server ${name}.`);
  const expand = expander(root, environment);
  return { transport: remote.transport, url: expand(remote.url), headers: mapValues(remote.headers, expand) };
}
