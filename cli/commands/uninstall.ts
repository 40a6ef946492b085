import type { Command } from 'commander';
import { type InstallOptions, uninstall } from '../../server/ship/installs/install.ts';
import { artifactFolder, type HostCommandOptions, hostCommand, printResult } from '../install-options.ts';

async function run(
  host: InstallOptions['host'],
  options: HostCommandOptions & { force?: boolean },
): Promise<void> {
  const { root, json, scope, force } = options;
  const folder = await artifactFolder(options);
  printResult(await uninstall(folder, { host, env: process.env, projectRoot: root, scope, force }), json);
}

export function register(program: Command): void {
  hostCommand(program, 'uninstall', 'Remove what `install` put in a host')
    .option('--force', 'remove it even if its files were edited or its source folder is gone')
    .action(run);
}
