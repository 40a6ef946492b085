import { appendFileSync, chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function workPath(projectRoot: string, ...segments: string[]): string {
  return join(projectRoot, '.agent-bundle', ...segments);
}

/** Makes a folder that may hold secrets: owner-only, and hidden from git by these rules of its own. */
export function ensurePrivateFolder(folder: string, hidden: readonly string[] = ['*']): string {
  mkdirSync(dirname(folder), { recursive: true });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  chmodSync(folder, 0o700);
  const ignoreFile = join(folder, '.gitignore');
  const text = existsSync(ignoreFile) ? readFileSync(ignoreFile, 'utf8') : '';
  const lines = hidden.filter((rule) => !text.split(/\r?\n/).includes(rule)).map((rule) => `${rule}\n`);
  // Appended, since the file may be the user's, and a kill or a full disk could leave a rewritten one empty.
  if (lines.length > 0) appendFileSync(ignoreFile, (/[^\n]$/.test(text) ? '\n' : '') + lines.join(''));
  return folder;
}

export function ensureWorkDirectory(projectRoot: string): string {
  return ensurePrivateFolder(workPath(projectRoot));
}

export const manifestName = 'agent-bundle.manifest.json';
