import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolsFolder } from './hosts/copies.ts';

/** Where a file of a package that was installed under .tools/<name> is. */
export const installedPath = (name: string, path: string) => join(toolsFolder, name, 'node_modules', path);

function install(name: string, versions: Record<string, string>, ...flags: string[]) {
  const folder = join(toolsFolder, name);
  mkdirSync(folder, { recursive: true });
  const packages = Object.entries(versions).map((entry) => entry.join('@'));
  execFileSync(
    'npm',
    ['install', '--prefix', folder, '--save-exact', '--no-audit', '--no-fund', ...flags, ...packages],
    { stdio: 'inherit' },
  );
}

function isInstalled(name: string, versions: Record<string, string>) {
  return Object.entries(versions).every(([wanted, version]) => {
    const manifest = installedPath(name, `${wanted}/package.json`);
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
}

/** Installs packages under .tools/<name> without their scripts, unless they are there. */
export function installPackages(name: string, versions: Record<string, string>) {
  if (!isInstalled(name, versions)) install(name, versions, '--ignore-scripts');
}

/** Installs a Node and other packages under .tools/<name>, unless they are there. */
export function installWithNode(name: string, versions: { node: string } & Record<string, string>) {
  const installed = (path: string) => installedPath(name, path);
  const node = installed('node/bin/node');
  if (!existsSync(node) || !isInstalled(name, versions)) install(name, versions);
  return { node, installed };
}
