import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolsFolder } from './hosts/copies.ts';

/** Installs a Node and other packages under .tools/<name>, unless they are there. */
export function installWithNode(name: string, versions: { node: string } & Record<string, string>) {
  const folder = join(toolsFolder, name);
  const installed = (path: string) => join(folder, 'node_modules', path);
  const isInstalled = ([wanted, version]: [string, string]) => {
    const manifest = installed(`${wanted}/package.json`);
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  };
  const node = installed('node/bin/node');
  if (!existsSync(node) || !Object.entries(versions).every(isInstalled)) {
    mkdirSync(folder, { recursive: true });
    const packages = Object.entries(versions).map((entry) => entry.join('@'));
    execFileSync(
      'npm',
      ['install', '--prefix', folder, '--save-exact', '--no-audit', '--no-fund', ...packages],
      { stdio: 'inherit' },
    );
  }
  return { node, installed };
}
