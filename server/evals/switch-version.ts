import { existsSync, readdirSync, realpathSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { realPathInside } from '../files/containment.ts';
import { type EvalProject, writableStore } from './project.ts';
import { writeFileInto } from './store/objects.ts';
import { draftId } from './store/snapshots.ts';
import type { FileChange, SwitchResult, Version } from './types.ts';

export function changes(from: Version, to: Version): FileChange[] {
  const stamps = ({ files }: Version): Map<string, string> =>
    new Map(files.map((file) => [file.path, `${file.sha256} ${file.executable === true}`]));
  const [before, after] = [stamps(from), stamps(to)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .sort()
    .map((path) => ({
      path,
      change: before.has(path) ? (after.has(path) ? 'changed' : 'removed') : 'added',
    }));
}

function removeFile(root: string, path: string): void {
  rmSync(join(root, path), { force: true });
  for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
    const absolute = join(root, folder);
    if (
      !existsSync(absolute) ||
      readdirSync(absolute).length > 0 ||
      realpathSync.native(absolute) !== absolute
    )
      return;
    rmdirSync(absolute);
  }
}

/** Refuses a file that would land on something that no version holds, such as an ignored file or a link out. */
function checkFree(root: string, path: string, removed: ReadonlySet<string>): void {
  let nearest = path;
  while (!existsSync(join(root, nearest))) nearest = dirname(nearest);
  const isFolder = statSync(join(root, nearest)).isDirectory();
  const isEmptied = isFolder && [...removed].some((gone) => gone.startsWith(`${nearest}/`));
  const isFree = removed.has(nearest) || (nearest === path ? isEmptied : isFolder);
  if (isFree && realPathInside(root, nearest)) return;
  const message = `${nearest} is in the way of ${path}, and no version holds it. Nothing was changed.`;
  throw new DiagnosticError('AB9009', message, { recovery: 'Move it away, and switch again.' });
}

interface Switch {
  /** What the user called `version`. */
  readonly name: string;
  readonly current: Version;
  readonly version: Version;
  readonly dryRun?: boolean;
  readonly overwrite?: boolean;
}

/** Makes the source that of `version`, having saved what it was. */
export function switchVersion(
  project: EvalProject,
  { name, current, version, dryRun, overwrite }: Switch,
): SwitchResult {
  const { root } = project;
  const result = { version, changes: changes(current, version), unsaved: current.id === draftId };
  if (dryRun || result.changes.length === 0) return result;
  if (result.unsaved && !overwrite)
    throw new DiagnosticError(
      'AB9009',
      `The source has changes that no version holds, and ${name} would replace them.`,
    );
  const touched = new Map(result.changes.map(({ path, change }) => [path, change]));
  const removed = new Set([...touched.keys()].filter((path) => touched.get(path) !== 'added'));
  // All is read and checked before the first file changes.
  const written = version.files
    .filter(({ path }) => touched.has(path))
    .map((file) => ({ ...file, content: version.read(file) }));
  for (const { path } of written) checkFree(root, path, removed);
  const kept = writableStore(project).skills.save({
    ...current,
    note: `The source before the switch to ${name}`,
  });
  for (const path of removed) removeFile(root, path);
  for (const file of written) writeFileInto(root, file);
  return { ...result, ...(result.unsaved && { savedAs: kept.id }) };
}
