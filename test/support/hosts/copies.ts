import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The versions whose behaviour the tables in server/hosts describe. */
export const hostPackages = {
  claude: { name: '@anthropic-ai/claude-code', version: '2.1.358' },
  codex: { name: '@openai/codex', version: '0.177.3' },
} as const;

export type RealHost = keyof typeof hostPackages;
export const realHosts = Object.keys(hostPackages) as RealHost[];

export const toolsFolder = fileURLToPath(new URL('../../../.tools', import.meta.url));
export const hostsFolder = join(toolsFolder, 'hosts');
export const hostsBin = join(hostsFolder, 'node_modules/.bin');

/** Whether the project's own copy is there at the pinned version. A host on PATH never counts. */
export function isInstalled(host: RealHost): boolean {
  const { name, version } = hostPackages[host];
  const manifest = join(hostsFolder, 'node_modules', name, 'package.json');
  return existsSync(join(hostsBin, host)) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
}
