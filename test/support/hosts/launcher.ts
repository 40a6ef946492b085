import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runProcess } from '../../../server/base/processes/runner.ts';
import { trustCodexHooks } from './codex-trust.ts';
import { hostsBin, type RealHost } from './copies.ts';
import type { Homes } from './homes.ts';

export interface HeadlessOptions {
  prompt?: string;
  /** Claude Code's allow rules. Codex asks only for what leaves its sandbox, and for MCP tools that write. */
  allowedTools?: readonly string[];
  args?: readonly string[];
  env?: Record<string, string>;
}

const commands = {
  claude: {
    marketplace: '.claude-plugin/marketplace.json',
    install: 'install',
    headless: ({ prompt = 'Go.', allowedTools = [], args = [] }: HeadlessOptions) => [
      ...['-p', prompt, '--output-format', 'stream-json', '--verbose', '--permission-mode', 'default'],
      ...allowedTools.map((rule) => `--allowedTools=${rule}`),
      ...args,
    ],
  },
  codex: {
    marketplace: '.agents/plugins/marketplace.json',
    install: 'add',
    headless: ({ prompt = 'Go.', args = [] }: HeadlessOptions) => ['exec', '--json', ...args, prompt],
  },
};

/** Runs the project's copy of a host in the project folder, and throws unless it exits with 0. */
export async function runHost(host: RealHost, homes: Homes, args: readonly string[], env = {}) {
  const result = await runProcess({
    command: join(hostsBin, host),
    args,
    cwd: homes.project,
    env: { ...homes.env, ...env },
    timeoutMs: 180_000,
    maxOutputBytes: 8 * 1024 * 1024,
  });
  if (result.exitCode === 0) return result;
  const output = `${result.stdout.slice(-2000)}\n${result.stderr.slice(-2000)}`;
  throw new Error(`${host} ${args.join(' ')}: ${result.ending}, code ${result.exitCode}\n${output}`);
}

/** Installs the plugin of a folder that is its own marketplace, with the host's own commands. */
export async function installPlugin(host: RealHost, homes: Homes, folder: string) {
  const { name, plugins } = JSON.parse(readFileSync(join(folder, commands[host].marketplace), 'utf8'));
  await runHost(host, homes, ['plugin', 'marketplace', 'add', folder]);
  await runHost(host, homes, ['plugin', commands[host].install, `${plugins[0].name}@${name}`]);
  if (host === 'codex') await trustCodexHooks(homes);
}

/** One turn without a terminal. Gives the JSON lines that the host printed, and the id of its session. */
export async function runHeadless(host: RealHost, homes: Homes, options: HeadlessOptions = {}) {
  const { stdout, stderr } = await runHost(host, homes, commands[host].headless(options), options.env);
  const stream = stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const sessionId: string = stream.map((line) => line.session_id ?? line.thread_id).find(Boolean);
  return { stream, stderr, sessionId };
}
