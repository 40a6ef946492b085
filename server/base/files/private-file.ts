import { readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { ensureWorkDirectory, workPath } from './work-directory.ts';

/** Writes an owner-only file into `.agent-bundle/` in one step, and returns its path. */
export function writePrivateFile(projectRoot: string, name: string, content: string): string {
  ensureWorkDirectory(projectRoot);
  const path = workPath(projectRoot, name);
  writeFileAtomic.sync(path, content, { mode: 0o600, fsync: false });
  return path;
}

/** Undefined when the file is missing or damaged: the server can make each of these files again. */
export function readPrivateJson(projectRoot: string, name: string): unknown {
  try {
    return JSON.parse(readFileSync(workPath(projectRoot, name), 'utf8'));
  } catch {
    return undefined;
  }
}
