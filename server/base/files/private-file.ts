import writeFileAtomic from 'write-file-atomic';
import { ensureWorkDirectory, workPath } from './work-directory.ts';

/** Writes an owner-only file into `.agent-bundle/` in one step, and returns its path. */
export function writePrivateFile(projectRoot: string, name: string, content: string): string {
  ensureWorkDirectory(projectRoot);
  const path = workPath(projectRoot, name);
  writeFileAtomic.sync(path, content, { mode: 0o600, fsync: false });
  return path;
}
