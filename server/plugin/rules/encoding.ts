import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import type { Diagnostic } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { isUnderAny } from '../../base/files/containment.ts';
import type { PluginFiles, Rule } from '../layout/types.ts';

/** An unchanged file keeps its buffer, so a save does not look through all of a plugin's text again. */
const sound = new WeakSet<Buffer>();

function isSound(content: Buffer | undefined): boolean {
  if (content && !sound.has(content) && isUtf8(content)) sound.add(content);
  return !content || sound.has(content);
}

function misencoded(
  files: PluginFiles,
  paths: readonly string[],
  severity: Diagnostic['severity'],
): Diagnostic[] {
  return [...new Set(paths)]
    .filter((path) => !isSound(files.get(path)?.content))
    .map((sourcePath) =>
      diagnostic('AB4012', `${sourcePath} is not UTF-8 text, so a host garbles or skips it.`, {
        sourcePath,
        severity,
      }),
    );
}

/** Hosts read a plain plugin's files as UTF-8, whatever they were saved as. */
export const encodingRule: Rule = ({ files, documents, manifest, hookSources, serverSources }) => {
  const loaded = [documents, manifest ?? [], hookSources, serverSources].flat().map(({ path }) => path);
  const skills = documents.filter(({ kind }) => kind === 'skill');
  const [known, folders] = [new Set(loaded), new Set(skills.map(({ path }) => posix.dirname(path)))];
  // One of these may be a sample that is meant to be so.
  const references = [...files.keys()].filter(
    (path) => /\.md$/i.test(path) && !known.has(path) && isUnderAny(folders, path),
  );
  return [...misencoded(files, loaded, 'error'), ...misencoded(files, references, 'warning')];
};
