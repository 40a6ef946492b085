import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { installInspector } from '../inspector.ts';
import { hostPackages, hostsFolder, isInstalled, realHosts } from './copies.ts';

const packages = Object.values(hostPackages).map(({ name, version }) => `${name}@${version}`);

if (!realHosts.every(isInstalled)) {
  mkdirSync(hostsFolder, { recursive: true });
  execFileSync(
    'npm',
    ['install', '--prefix', hostsFolder, '--save-exact', '--no-audit', '--no-fund', ...packages],
    { stdio: 'inherit' },
  );
}
installInspector();
process.stdout.write(`${packages.join(' and ')} are in ${hostsFolder}\n`);
