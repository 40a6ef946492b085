import { chmodSync, lstatSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type {
  EvalFileChange,
  EvalLink,
  EvalStoredFile,
  EvalVersionsFile,
  SkillSwitch,
} from '../../../generated/types.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { IgnoreRules } from '../../base/files/ignore.ts';
import { type Replacement, replaceFiles } from '../../base/files/swap.ts';
import { diffFiles } from '../../base/files/tree.ts';
import { workPath } from '../../base/files/work-directory.ts';
import { byPath } from './collections.ts';
import { type EvalProject, writableStore } from './project.ts';
import { draftId, type Version } from './store/snapshots.ts';
import { entriesOf, readFolder, withoutIgnored } from './version-files.ts';

type Entry = EvalLink | EvalStoredFile;

function compare(from: readonly Entry[], to: readonly Entry[]): EvalFileChange[] {
  const stamps = (entries: readonly Entry[]): Map<string, string> =>
    new Map(
      entries.map((each) => [
        each.path,
        'target' in each ? each.target : `${each.sha256} ${each.executable === true}`,
      ]),
    );
  return diffFiles(stamps(from), stamps(to));
}

export const changes = (from: Version, to: Version): EvalFileChange[] => compare(from.files, to.files);

const isIgnoreFile = ({ path }: { path: string }): boolean => posix.basename(path) === '.gitignore';

/** What the source becomes. Ignored files are left alone, and so are the rules that keep them out of git. */
function goalOf(
  project: EvalProject,
  settings: EvalVersionsFile,
  current: Version,
  version: Version,
): Version {
  const { root } = project;
  const replaced = new Map<string, Buffer | undefined>([
    ...current.files.filter(isIgnoreFile).map(({ path }) => [path, undefined] as const),
    ...version.files.filter(isIgnoreFile).map((file) => [file.path, version.read(file)] as const),
  ]);
  const after = new IgnoreRules(root, { replaced });
  const { ignored } = readFolder(project, settings, { skipsIgnored: true });
  const isExposed = (path: string): boolean =>
    !after.ignores(path, lstatSync(join(root, path)).isDirectory());
  if (!changes(current, version).some(isIgnoreFile) || !ignored.some(isExposed))
    return withoutIgnored(project, settings, version, after);
  const kept = current.files.filter(isIgnoreFile);
  const rest = withoutIgnored(project, settings, version).files.filter((file) => !isIgnoreFile(file));
  return {
    ...version,
    files: [...kept, ...rest].sort(byPath),
    read: (file) => (isIgnoreFile(file) ? current : version).read(file),
  };
}

/** What a new file would land on that no version holds, such as an ignored file or a link out. */
function obstacle(root: string, path: string, removed: ReadonlySet<string>): string | undefined {
  const isEmptied = (inner: string): boolean => {
    if (removed.has(inner)) return true;
    const names = lstatSync(join(root, inner)).isDirectory() ? readdirSync(join(root, inner)) : [];
    return names.length > 0 && names.every((name) => isEmptied(`${inner}/${name}`));
  };
  let inner = '';
  for (const name of path.split('/')) {
    inner = posix.join(inner, name);
    const stats = lstatSync(join(root, inner), { throwIfNoEntry: false });
    // An empty file can be overwritten without loss.
    if (!stats || removed.has(inner) || (inner === path && stats.isFile() && stats.size === 0))
      return undefined;
    if (inner === path ? !isEmptied(inner) : !stats.isDirectory()) return inner;
  }
  return undefined;
}

function writerOf(root: string, entry: Entry, goal: Version, isFileNow: boolean): Replacement['write'] {
  if ('target' in entry) return (staged) => symlinkSync(entry.target, staged);
  const isOwnerOnly = goal.layout?.ownerOnly.includes(entry.path);
  return (staged) => {
    writeFileSync(staged, goal.read(entry), { mode: isOwnerOnly ? 0o600 : 0o666, flush: true });
    // A file that is there keeps its permissions. Whoever may read it may run it.
    const plain = lstatSync(isFileNow ? join(root, entry.path) : staged).mode & 0o666;
    chmodSync(staged, plain | (entry.executable ? (plain & 0o444) >> 2 : 0));
  };
}

export interface Switch {
  /** What the user called `version`. */
  readonly name: string;
  readonly current: Version;
  readonly version: Version;
  readonly dryRun?: boolean;
  readonly overwrite?: boolean;
}

/** Makes the source that of `version`, having saved what it was. A failure leaves the source as it was. */
export function switchVersion(
  project: EvalProject,
  settings: EvalVersionsFile,
  { name, current, version, dryRun = false, overwrite }: Switch,
): SkillSwitch {
  const { root } = project;
  const goal = goalOf(project, settings, current, version);
  const links = current.layout?.links ?? [];
  const before = [
    ...links,
    ...current.files.filter(({ path }) => !links.some((link) => `${path}/`.startsWith(`${link.path}/`))),
  ];
  const present = new Set(current.files.map(({ path }) => path));
  // Where the user has replaced a link by a file, it stays a file.
  const restored = (version.layout?.links ?? []).filter(({ path }) => !present.has(path));
  const after = entriesOf(goal, [...links, ...restored]);
  const kept = changes(goal, version).map(({ path }) => path);
  const unsaved = current.id === draftId;
  const result = { version: version.id, dryRun, changes: compare(before, after), kept, unsaved };
  if (dryRun || result.changes.length === 0) return result;
  if (unsaved && !overwrite)
    throw new DiagnosticError(
      'AB9009',
      `The source has changes that no version holds, and ${name} would replace them.`,
    );
  const pathsThatAre = (wanted: EvalFileChange['change']): Set<string> =>
    new Set(result.changes.filter(({ change }) => change === wanted).map(({ path }) => path));
  const [added, changed, removed] = [pathsThatAre('added'), pathsThatAre('changed'), pathsThatAre('removed')];
  for (const path of added) {
    const inTheWay = obstacle(root, path, removed);
    if (!inTheWay) continue;
    const message = `${inTheWay} is in the way of ${path}, and no version holds it. Nothing was changed.`;
    throw new DiagnosticError('AB9009', message, { recovery: 'Move it away, and switch again.' });
  }
  const { skills } = writableStore(project);
  const saved = skills.save({ ...current, note: `The source before the switch to ${name}` });
  // Modes and links are not in the digest, so they are updated here for a switch back to restore.
  if (JSON.stringify(saved.layout) !== JSON.stringify(current.layout))
    skills.replace({ ...saved, layout: current.layout });
  const isFileNow = (path: string): boolean => changed.has(path) && !links.some((link) => link.path === path);
  const written = after
    .filter(({ path }) => added.has(path) || changed.has(path))
    .map((entry) => ({ path: entry.path, write: writerOf(root, entry, goal, isFileNow(entry.path)) }));
  try {
    replaceFiles(root, workPath(root, 'switch'), [...[...removed].map((path) => ({ path })), ...written]);
  } catch (error) {
    if (error instanceof DiagnosticError) throw error;
    const message = `The switch failed, and the source is as it was: ${errorMessage(error)}`;
    const recovery =
      'Check the free space and the permissions of the path in the message, then switch again.';
    throw new DiagnosticError('AB4900', message, { recovery });
  }
  return { ...result, ...(unsaved && { savedAs: saved.id }) };
}
