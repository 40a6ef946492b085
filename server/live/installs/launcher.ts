import type { Host } from '../../../generated/types.ts';
import { wireOf } from '../../hosts/wire/index.ts';
import { withoutEpoch, wrapperPaths } from './wrappers.ts';

/**
 * A file that runs `path` of whichever epoch the host was last given, in its own process.
 * It outlasts a server that was killed, so that a guard stays on. Without the epoch it fails, for the host to show.
 * It is whole in itself, since going through `plain-hook.js` would start Node's loader of ES modules for every hook.
 */
export function launcherSource(projectRoot: string, host: Host, path: string, isHook: boolean): string {
  const text = JSON.stringify;
  const { record, endpoint, state } = wrapperPaths(projectRoot, host);
  // A script is not told of the server: a host that it started would pass that on to every plugin's hooks.
  const start = isHook
    ? `if (isServed) env.AGENT_BUNDLE_DEV_RECEIPTS = ${text(endpoint)};\n  require(entry)`
    : "import(process.getBuiltinModule('node:url').pathToFileURL(entry).href)";
  return `#!/usr/bin/env node
// Written by \`agent-bundle dev\`. It runs the project's current build.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
let root, isServed;
try {
  const record = JSON.parse(readFileSync(${text(record)}, 'utf8'));
  root = record.epochRoot;
  isServed = process.kill(record.pid, 0);
} catch {}
const entry = root + ${text(`/${path}`)};
if (root && existsSync(entry)) {
  const { env } = process;
  for (const name of ['PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT']) if (env[name]) env[name] = root;
  env.AGENT_BUNDLE_PLUGIN_ROOT = env.${wireOf(host).rootVariable} = root;
  env.AGENT_BUNDLE_STATE_ROOT = ${text(state)};
  process.argv[1] = entry;
  ${start};
} else ${isHook ? 'if (!root || !existsSync(root)) ' : ''}{
  console.error(${text(withoutEpoch)});
  process.exitCode = 1;
}
`;
}
