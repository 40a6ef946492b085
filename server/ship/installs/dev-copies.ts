import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment, HostInstall } from '../../hosts/contract/install.ts';
import { listFolder } from '../../plugin/artifact/folder.ts';
import { markerName } from './dev-record.ts';
import { devName } from './receipts.ts';

/** The folders in a host's cache that a development install has left: Claude Code keeps the copy of one that it removes. */
export function strayDevCopies(host: HostInstall, env: Environment): string[] {
  if (host.method === 'copy' || !existsSync(host.cacheFolder(env))) return [];
  return readdirSync(host.cacheFolder(env), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name.endsWith(devName('')))
    .filter(({ name }) => host.registration(name, env).plugins.length === 0)
    .map(({ name }) => join(host.cacheFolder(env), name))
    .filter((folder) => {
      const paths = [...listFolder(folder).keys()];
      return paths.length === 0 || paths.some((path) => path.endsWith(`/${markerName}`));
    });
}

/** The caller holds the lock. */
export function removeStrayDevCopies(host: HostInstall, env: Environment): void {
  for (const folder of strayDevCopies(host, env)) {
    // The marker goes last, so that a removal which is cut short is still known for ours.
    for (const path of listFolder(folder).keys())
      if (!path.endsWith(`/${markerName}`)) rmSync(join(folder, path));
    rmSync(folder, { recursive: true });
  }
}
