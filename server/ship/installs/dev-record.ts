import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { DevInstallRecord } from '../../../generated/types.ts';
import { validateDevInstallRecord } from '../../../generated/validators/dev-install-record.ts';
import { isRunning } from '../../base/files/lock.ts';

export const markerName = '.agent-bundle-dev.json';

/** Beside the source and not in it, since Codex asks for trust again when any installed file changes. */
export function recordPath(source: string): string {
  return `${source}.json`;
}

export function readRecord(source: string): DevInstallRecord | undefined {
  if (!existsSync(recordPath(source))) return undefined;
  try {
    const record: unknown = JSON.parse(readFileSync(recordPath(source), 'utf8'));
    return validateDevInstallRecord(record) ? record : undefined;
  } catch {
    // A damaged record owns nothing.
    return undefined;
  }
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
