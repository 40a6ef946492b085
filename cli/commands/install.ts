import type { Command } from 'commander';
import { installOf } from '../../server/hosts/index.ts';
import { type Overrides, openBundle } from '../../server/ship/installs/bundle.ts';
import { type InstallOptions, install } from '../../server/ship/installs/install.ts';
import { artifactFolder, type HostCommandOptions, hostCommand, printResult } from '../install-options.ts';

async function run(host: InstallOptions['host'], options: HostCommandOptions & Overrides): Promise<void> {
  const { root, json, scope, replace, force } = options;
  const bundle = openBundle(await artifactFolder(options), installOf(host));
  printResult(
    await install(bundle, { host, env: process.env, projectRoot: root, scope, replace, force }),
    json,
  );
}

export function register(program: Command): void {
  hostCommand(program, 'install', 'Install the built plugin in a host')
    .option('--replace', 'replace another version or build that agent-bundle installed')
    .option('--force', 'go on even if that loses edits to the installed files')
    .action(run);
}
