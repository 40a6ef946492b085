import { constants } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
// On Windows `npx` and its like are .cmd files, which Node's own cannot start.
import spawn from 'cross-spawn';
import type { McpLaunch } from '../../../generated/types.ts';
import { allWires } from '../../hosts/wire/index.ts';
import { messageOf } from '../errors.ts';
import { resolveLaunch, type StdioStart } from '../mcp/launch.ts';

/** A host that saves options sets their variables for the server, if only to an empty text. */
const savingHost = allWires.find(({ savedOptions }) =>
  Object.keys(process.env).some((name) => savedOptions && name.startsWith(savedOptions.prefix)),
);

function resolveOrExit(launch: McpLaunch, root: string): StdioStart {
  try {
    return resolveLaunch(launch, root, process.env, savingHost?.id);
  } catch (error) {
    console.error(messageOf(error));
    process.exit(1);
  }
}

/** Starts a server on this process's stdio, for a host that does not expand variables or apply `cwd`. */
export function launchServer(launch: McpLaunch, rootUrl: URL): void {
  const { command, args, env, cwd } = resolveOrExit(launch, resolve(fileURLToPath(rootUrl)));
  const server = spawn(command, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => server.kill(signal));
  server.on('error', (error) => {
    console.error(`Could not start ${command}: ${error.message}`);
    process.exit(127);
  });
  server.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}
