import { lstatSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EvalExecution } from '../../../generated/types.ts';
import { sha256 } from '../../files/digest.ts';
import { type Objects, writeFileInto } from '../store/objects.ts';

const limits = { entries: 10_000, fileBytes: 32 * 2 ** 20, totalBytes: 256 * 2 ** 20, depth: 64 };

type Kept = Pick<EvalExecution, 'files' | 'emptyFolders' | 'omitted'>;

/** Stores a working folder. Links, installed packages and what is past a limit are named, and not kept. */
export function keepWorkspace(objects: Objects, workspace: string): Kept {
  const kept: Required<Kept> = { files: [], emptyFolders: [], omitted: [] };
  let entries = 0;
  let bytes = 0;

  function visit(path: string, depth: number): boolean {
    const absolute = join(workspace, path);
    const stats = lstatSync(absolute);
    if (stats.isDirectory() && depth < limits.depth) {
      const names = readdirSync(absolute).sort();
      if (names.length === 0 && path) kept.emptyFolders.push(path);
      for (const name of names) {
        if (++entries > limits.entries) break;
        const inner = path ? `${path}/${name}` : name;
        if (name === 'node_modules' || name.includes('\\') || !attempt(inner, depth + 1))
          kept.omitted.push(inner);
      }
      return true;
    }
    if (!path || !stats.isFile() || stats.size > limits.fileBytes || bytes + stats.size > limits.totalBytes)
      return false;
    bytes += stats.size;
    const content = readFileSync(absolute);
    kept.files.push(
      objects.put({ path, content, sha256: sha256(content), executable: (stats.mode & 0o100) !== 0 }),
    );
    return true;
  }

  function attempt(path: string, depth: number): boolean {
    try {
      return visit(path, depth);
    } catch (error) {
      // The agent may have locked or deleted its own files. A failure of the store is the run's.
      if (String(Reflect.get(Object(error), 'path')).startsWith(workspace)) return false;
      throw error;
    }
  }

  if (!attempt('', 0) || entries > limits.entries) kept.omitted.push('.');
  return kept;
}

export function restoreWorkspace(
  objects: Objects,
  { files, emptyFolders = [] }: Kept,
  workspace: string,
): void {
  for (const folder of emptyFolders) mkdirSync(join(workspace, folder), { recursive: true });
  for (const file of files) writeFileInto(workspace, objects.get(file));
}
