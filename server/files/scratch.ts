import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Scratch {
  path(...segments: string[]): string;
  remove(): Promise<void>;
}

/** A new owner-only temporary folder. */
export async function openScratch(): Promise<Scratch> {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'agent-bundle-')));
  return {
    path: (...segments) => join(root, ...segments),
    remove: () => rm(root, { recursive: true, force: true, maxRetries: 3 }),
  };
}
