import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export function workPath(projectRoot: string, ...segments: string[]): string {
  return join(projectRoot, '.agent-bundle', ...segments);
}

/** Makes `.agent-bundle/`. It holds secrets, so it is owner-only and hides itself from git. */
export function ensureWorkDirectory(projectRoot: string): string {
  const directory = workPath(projectRoot);
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  chmodSync(directory, 0o700);
  writeFileSync(join(directory, '.gitignore'), '*\n');
  return directory;
}
