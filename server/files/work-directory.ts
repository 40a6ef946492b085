import { appendFileSync, chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function workPath(projectRoot: string, ...segments: string[]): string {
  return join(projectRoot, '.agent-bundle', ...segments);
}

/** Makes a folder that may hold secrets: owner-only, and hidden from git by a rule of its own. */
export function ensurePrivateFolder(folder: string): string {
  mkdirSync(dirname(folder), { recursive: true });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  chmodSync(folder, 0o700);
  const ignoreFile = join(folder, '.gitignore');
  const rules = existsSync(ignoreFile) ? readFileSync(ignoreFile, 'utf8') : '';
  // Appended, since the file may be the user's, and a kill or a full disk could leave a rewritten one empty.
  if (!/(^|\n)\*\r?\n$/.test(rules)) appendFileSync(ignoreFile, /[^\n]$/.test(rules) ? '\n*\n' : '*\n');
  return folder;
}

export function ensureWorkDirectory(projectRoot: string): string {
  return ensurePrivateFolder(workPath(projectRoot));
}
