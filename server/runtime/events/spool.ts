import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { SpooledEvent } from '../../../generated/types.ts';
import { callerOf } from '../../hosts/wire/index.ts';

/** The largest envelope that is kept, with room for the record around it. */
export const maxSpooledBytes = (1024 + 16) * 1024;
// Twice what a server keeps. These bind when it was killed, and its host goes on firing.
const maxFiles = 400;
const maxFolderBytes = 64 * 1024 * 1024;
/** Up to this size the count bounds the folder well enough, and a hook need not measure it. */
const smallBytes = 16 * 1024;

/** The epoch that a plugin's folder is, if it is one. */
export const epochIdOf = (root: string): string | undefined =>
  /^ep_[0-9a-z]{1,32}$/.exec(basename(root))?.[0];

function toJson(record: SpooledEvent): string {
  try {
    return JSON.stringify(record);
  } catch {
    // The envelope nests too deeply.
    return JSON.stringify({ ...record, envelope: undefined });
  }
}

/** Leaves an event for Replay, if a server has made `folder`. An envelope that does not fit is left out. */
export function spoolEvent(folder: string, event: Omit<SpooledEvent, 'version'>): void {
  try {
    const names = readdirSync(folder);
    if (names.length >= maxFiles || !/^[\w-]+$/.test(event.executionId)) return;
    const variable = callerOf(event.host).workspaceVariable;
    const record: SpooledEvent = { version: 1, hostRoot: variable && process.env[variable], ...event };
    const json = toJson(record);
    const bytes = Buffer.byteLength(json);
    const add = (sum: number, name: string): number =>
      sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0);
    const fits =
      bytes <= smallBytes || (bytes <= maxSpooledBytes && names.reduce(add, bytes) <= maxFolderBytes);
    const text = fits ? json : JSON.stringify({ ...record, envelope: undefined });
    writeFileSync(join(folder, `${event.executionId}.json`), text, { mode: 0o600, flag: 'wx' });
  } catch {
    // A lost capture must not spoil the hook's answer.
  }
}
