import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { EvalVersionsFile, SkillSwitch } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { type EvalProject, withStoreLock, writableStore } from './project.ts';
import { unknownName } from './refusals.ts';
import { checkedVersions } from './source/read.ts';
import { draftId, type Version } from './store/snapshots.ts';
import { type Switch, switchVersion } from './switch-version.ts';
import { copyForEditing, folderVersion } from './version-files.ts';

export const baseline = 'none';

/** Undefined for the baseline. */
export function resolveVersion(
  project: EvalProject,
  settings: EvalVersionsFile,
  name: string,
): Version | undefined {
  const aliases = new Map(Object.entries(settings.versions ?? {}));
  const target = aliases.get(name) ?? name;
  if (target === baseline) return undefined;
  if (target === 'current' || target === draftId) return folderVersion(project, settings);
  const saved = project.store.skills.list();
  const found = saved.find(
    ({ id, digest }) => id === target || (target.length >= 7 && digest.startsWith(target)),
  );
  if (found) return found;
  if (!aliases.has(name))
    throw unknownName('AB8077', 'version', name, [
      'current',
      baseline,
      ...aliases.keys(),
      ...saved.map(({ id }) => id),
    ]);
  const folder = resolve(project.root, target);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return folderVersion(project, settings, { folder });
  const message = `The version ${name} stands for "${target}", which is neither a saved version nor a folder.`;
  throw new DiagnosticError('AB8077', message, { sourcePath: '.workbench/versions.yaml' });
}

export function skillVersions(project: EvalProject) {
  const settings = (): EvalVersionsFile => checkedVersions(project.root);

  /** Takes `current`, an id, the start of a digest, or a name from `versions.yaml`. It saves nothing. */
  function get(name: string): Version {
    const version = resolveVersion(project, settings(), name);
    if (!version) throw new DiagnosticError('AB8077', `"${name}" is the baseline, which has no files.`);
    return version;
  }

  return {
    get,
    /** Saves the project, or a copy of it. Content that is already saved keeps its version. */
    save: ({ folder, ...lineage }: { folder?: string; parent?: string; note?: string } = {}): Version =>
      writableStore(project).skills.save({
        ...folderVersion(project, settings(), { folder, isCopy: true }),
        ...lineage,
      }),
    copy: (version: Version, folder: string): void => copyForEditing(project, version, folder),
    switchTo: (name: string, options?: Pick<Switch, 'dryRun' | 'overwrite'>): Promise<SkillSwitch> =>
      withStoreLock(project, () =>
        switchVersion(project, settings(), { ...options, name, current: get('current'), version: get(name) }),
      ),
  };
}
