import { existsSync, mkdirSync, realpathSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { EvalVersionsFile } from '../../generated/types.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { type PluginFolder, readPluginFolder } from '../native/folder.ts';
import { type EvalProject, writableStore } from './project.ts';
import { refuseAny, unknownName } from './refusals.ts';
import { readSource } from './source/read.ts';
import type { Content } from './source/types.ts';
import { writeFileInto } from './store/objects.ts';
import { draftId } from './store/snapshots.ts';
import { changes, switchVersion } from './switch-version.ts';
import type { SkillVersions, Version } from './types.ts';

export const baseline = 'none';

/** These hold keys, which are never stored. */
const secretsFile =
  /(^|\/)(\.env(\.(?!example$|sample$|template$)[^/]+)?|\.envrc|\.claude\/settings\.local\.json)$/;

/** A JUnit report of ours. The shell makes its file, empty, before the run starts. */
function isReport({ path, content }: Content): boolean {
  if (!/\.xml$/i.test(path)) return false;
  return content.length === 0 || content.subarray(0, 200).includes('<testsuites name="agent-bundle ');
}

function readFolder(
  { outputs }: EvalProject,
  { ignore = [] }: EvalVersionsFile,
  folder: string,
): PluginFolder {
  const left = new Set([...outputs, ...ignore]);
  return readPluginFolder(realpathSync.native(folder), {
    skips: (path) => left.has(path) || secretsFile.test(path),
  });
}

export function folderVersion(
  project: EvalProject,
  settings: EvalVersionsFile,
  folder = project.root,
): Version {
  const { files } = readFolder(project, settings, folder);
  return project.store.skills.identify([...files.values()].filter((file) => !isReport(file)));
}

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
    return folderVersion(project, settings, folder);
  const message = `The version ${name} stands for "${target}", which is neither a saved version nor a folder.`;
  throw new DiagnosticError('AB8077', message, { sourcePath: '.workbench/versions.yaml' });
}

export function materialize(
  project: EvalProject,
  version: Version,
  folder: string,
  { readOnly = false } = {},
): void {
  mkdirSync(folder, { recursive: true });
  for (const file of version.files)
    writeFileInto(folder, { ...file, content: version.read(file) }, { readOnly });
  for (const path of readFolder(project, readSource(project.root).versions, project.root).packageFolders) {
    const link = join(folder, path);
    if (existsSync(dirname(link)) && !existsSync(link))
      symlinkSync(join(project.root, path), link, 'junction');
  }
}

export function skillVersions(project: EvalProject): SkillVersions {
  function settings(): EvalVersionsFile {
    const { versions, diagnostics } = readSource(project.root);
    // Without its `ignore` list, the wrong files would be saved or deleted.
    refuseAny(diagnostics.filter(({ sourcePath }) => sourcePath?.endsWith('/versions.yaml')));
    return versions;
  }

  function get(name: string): Version {
    const version = resolveVersion(project, settings(), name);
    if (!version) throw new DiagnosticError('AB8077', `"${name}" is the baseline, which has no files.`);
    return version;
  }

  return {
    get,
    save: ({ folder, ...lineage } = {}) =>
      writableStore(project).skills.save({ ...folderVersion(project, settings(), folder), ...lineage }),
    materialize: (version, folder) => materialize(project, version, folder),
    changes,
    switchTo: (name, options) =>
      switchVersion(project, { ...options, name, current: get('current'), version: get(name) }),
  };
}
