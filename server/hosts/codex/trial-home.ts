import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { isRunning } from '../../base/files/lock.ts';
import type { Environment } from '../contract/install.ts';
import { userHome } from '../shared/environment.ts';

export const removeHome = (home: string): Promise<void> =>
  rm(home, { recursive: true, force: true, maxRetries: 3 });

/**
 * An empty, owner-only home. It is not in the system's temporary folder, where Codex makes none of its helper
 * programs. Homes that a crash of the machine left are removed, since each holds a sign-in.
 */
export async function makeHome(env: Environment): Promise<string> {
  const cache = env.XDG_CACHE_HOME || join(userHome(env), '.cache');
  const parent = join(cache, 'agent-bundle', 'trials', hostname());
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  const left = readdirSync(parent).filter((name) => !isRunning(Number.parseInt(name, 10)));
  await Promise.all(left.map((name) => removeHome(join(parent, name))));
  return realpathSync(mkdtempSync(join(parent, `${process.pid}-`)));
}

/** Codex loads these whatever its home is, and they would be part of every baseline. */
export function personalSkills(env: Environment): string[] {
  const seen = new Set<string>();
  function find(folder: string, depth: number): string[] {
    if (depth > 6 || !existsSync(`${folder}/`) || seen.has(realpathSync(folder))) return [];
    seen.add(realpathSync(folder));
    return readdirSync(folder).flatMap((name) =>
      name === 'SKILL.md' ? join(folder, name) : find(join(folder, name), depth + 1),
    );
  }
  return find(join(userHome(env), '.agents', 'skills'), 0);
}
