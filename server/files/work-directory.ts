import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export function workPath(projectRoot: string, ...segments: string[]): string {
  return join(projectRoot, '.agent-bundle', ...segments);
}

/** Makes `.agent-bundle/`. It holds secrets, so it is owner-only and hides itself from git. */
export function ensureWorkDirectory(projectRoot: string): string {
  const directory = workPath(projectRoot);
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  chmodSync(directory, 0o700);
  const ignoreFile = join(directory, '.gitignore');
  // Writing empties the file first, and a kill or a full disk could leave it so.
  if (!existsSync(ignoreFile) || readFileSync(ignoreFile, 'utf8') !== '*\n') writeFileSync(ignoreFile, '*\n');
  return directory;
}
