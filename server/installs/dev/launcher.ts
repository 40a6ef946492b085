import type { Host } from '../../../generated/types.ts';
import { workPath } from '../../files/work-directory.ts';
import { hostEvents } from '../../hosts/events.ts';
import { recordPath } from './record.ts';

const scriptWithoutServer = `console.error('This belongs to a development install. Start \`agent-bundle dev --install-host\` to run it.');
  process.exitCode = 1;`;

/**
 * A file that runs `path` of whichever epoch the host was last given, in its own process.
 * Without a server a hook says nothing and succeeds, so that the host goes on.
 */
export function launcherSource(projectRoot: string, host: Host, path: string, isHook: boolean): string {
  const text = JSON.stringify;
  // A script is not told of the server: a host that it started would pass that on to every plugin's hooks.
  const start = isHook
    ? `env.AGENT_BUNDLE_DEV_RECEIPTS = ${text(workPath(projectRoot, 'hook-receipts.json'))};\n  require(entry)`
    : "import(process.getBuiltinModule('node:url').pathToFileURL(entry).href)";
  return `#!/usr/bin/env node
// Written by \`agent-bundle dev\`. It runs the project's current build.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
let root;
try {
  const record = JSON.parse(readFileSync(${text(recordPath(workPath(projectRoot, 'dev', host)))}, 'utf8'));
  process.kill(record.pid, 0);
  root = record.epochRoot;
} catch {}
const entry = root + ${text(`/${path}`)};
if (root && existsSync(entry)) {
  const { env } = process;
  for (const name of ['PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT']) if (env[name]) env[name] = root;
  env.AGENT_BUNDLE_PLUGIN_ROOT = env.${hostEvents[host].rootVariable} = root;
  env.AGENT_BUNDLE_STATE_ROOT = ${text(workPath(projectRoot, 'state'))};
  process.argv[1] = entry;
  ${start};
}${isHook ? '' : ` else {\n  ${scriptWithoutServer}\n}`}
`;
}
