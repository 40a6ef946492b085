import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { DevInstallRecord } from '../../../generated/types.ts';
import { validateDevInstallRecord } from '../../../generated/validators/dev-install-record.ts';
import { isRunning } from '../../base/files/lock.ts';
import { tryReadStored } from '../../base/store/files.ts';
import { defineFormat } from '../../base/store/format.ts';
import type { Environment, HostInstall } from '../../hosts/contract/install.ts';
import { listFolder } from '../../plugin/artifact/folder.ts';
import { devName } from './receipts.ts';

export const devRecordFormat = defineFormat({ version: 1, validate: validateDevInstallRecord });
export const markerName = '.agent-bundle-dev.json';

/** Beside the source and not in it, since Codex asks for trust again when any installed file changes. */
export function recordPath(source: string): string {
  return `${source}.json`;
}

/** A record that cannot be read owns nothing. */
export function readRecord(source: string): DevInstallRecord | undefined {
  return tryReadStored(devRecordFormat, recordPath(source));
}

export function writeRecord(source: string, rest: Pick<DevInstallRecord, 'epochRoot' | 'published'>): void {
  const record: DevInstallRecord = { version: 1, pid: process.pid, ...rest };
  mkdirSync(dirname(source), { recursive: true });
  writeFileAtomic.sync(recordPath(source), JSON.stringify(record), { fsync: false });
}

/** Whether the server that published this source still runs. */
export function isServed(source: string): boolean {
  const record = readRecord(source);
  return record !== undefined && isRunning(record.pid);
}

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
