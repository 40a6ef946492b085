import { posix } from 'node:path';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { isUnderAny } from '../../../base/files/containment.ts';
import { getHost } from '../../../hosts/index.ts';
import { labelOf } from '../../../hosts/wire/index.ts';
import { skillFile } from '../../layout/documents.ts';
import { child } from '../../layout/json.ts';
import type { HostView, Rule } from '../../layout/types.ts';
import { handlersOf } from '../hooks/handlers.ts';

function skillFolders({ documents }: HostView): Set<string> {
  return new Set(documents.filter(({ kind }) => kind === 'skill').map(({ path }) => posix.dirname(path)));
}

/** Files under skills/ that look like a skill, and that the host passes over. */
export const misplacedSkills: Rule = (view) => {
  const { host, files, manifest, documents } = view;
  const { documents: places, findsNestedSkills } = getHost(host).layout;
  const { standard, declared } = places.skill;
  // A marketplace entry, or a path that replaces the default, picks its skills on purpose.
  if (child(manifest, 'skills') && (declared === 'replaces' || manifest?.pointer)) return [];
  const loaded = new Set(documents.map(({ path }) => path));
  const folders = skillFolders(view);
  return [...files.keys()].flatMap((path) => {
    if (!path.startsWith(`${standard}/`) || !/\.md$/i.test(path)) return [];
    if (loaded.has(path) || isUnderAny(folders, path)) return [];
    const { dir, base, name } = posix.parse(path);
    const move = (to: string) => ({
      sourcePath: path,
      line: 1,
      recovery: `Move it to ${standard}/${to}/${skillFile}.`,
    });
    if (dir === standard) {
      if (/^(readme|agents|claude|license|changelog|contributing|_.*)$/i.test(name)) return [];
      const folder = base === skillFile ? view.name : name;
      return diagnostic('AB5321', 'A skill is a folder, so this file is not loaded.', move(folder));
    }
    if (base === skillFile && !findsNestedSkills) {
      const message = `${labelOf(host)} does not look this deep for skills.`;
      return diagnostic('AB5320', message, move(posix.basename(dir)));
    }
    if (base === skillFile || base.toLowerCase() !== skillFile.toLowerCase()) return [];
    const message = `Where file names are case-sensitive, only ${skillFile} is a skill.`;
    return diagnostic('AB5322', message, move(posix.basename(dir)));
  });
};

export const linkedComponents: Rule = (view) => {
  const { host, files, manifest, hookSources, serverSources, documents } = view;
  if (!getHost(host).tolerance.dropsLinks) return [];
  const folders = skillFolders(view);
  const scripts = handlersOf(view).flatMap((handler) => handler.scripts);
  const used = new Set(
    [manifest, ...hookSources, ...serverSources, ...documents, ...scripts].map((each) => each?.path),
  );
  const links = new Set<string>();
  for (const [path, { link }] of files) {
    if (link && (used.has(path) || isUnderAny(folders, path))) links.add(link);
  }
  return [...links].map((link) => {
    const message = `${link} is a symbolic link, which ${labelOf(host)} leaves out when it installs the plugin.`;
    return diagnostic('AB5323', message, { sourcePath: link, line: 1 });
  });
};
