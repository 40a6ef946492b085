import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Manifest } from '../../../../generated/types.ts';
import { isUnderAny } from '../../../base/files/containment.ts';
import { isOwnerOnly } from '../../../base/files/ignore.ts';
import type { Hook } from '../../../plugin/hooks/hooks.ts';
import { commandWords } from '../../../plugin/hooks/read.ts';
import type { HostView } from '../../../plugin/layout/types.ts';

/** The files that no host may get: those that git ignores, and those that only their owner can read. */
export function privateFiles({ files, documents, projections }: Manifest, projectRoot: string): Set<string> {
  const isClosed = (path: string): boolean => {
    const mode = statSync(join(projectRoot, path), { throwIfNoEntry: false })?.mode;
    return mode !== undefined && isOwnerOnly(mode);
  };
  const loaded = [...documents.map(({ path }) => path), ...projections.flatMap((each) => each.documents)];
  // Under a strict umask even the files that a host must load are so, and a mode says nothing.
  const isChosen = !loaded.every(isClosed);
  return new Set(
    files.filter(({ path, ignored }) => ignored || (isChosen && isClosed(path))).map(({ path }) => path),
  );
}

/** The plugin's files that a text names, from its own folder or from the root. */
function namedIn(text: string, folder: string, { files }: HostView): string[] {
  const words = new Set(
    text.replace(/\$\{?\w+(:-[^}]*)?\}?\//g, ' ').match(/[\p{L}\p{N}_@./-]*[\p{L}\p{N}]/gu),
  );
  return [...words]
    .flatMap((word) => [posix.join(folder, word), posix.normalize(word)])
    .filter((path) => files.has(path));
}

/**
 * What the host or its model may open: skills, commands, and the files that these or the manifest name. A named
 * script brings the folder that it may import from, without the hooks' scripts.
 */
export function reachedFiles(view: HostView, hooks: readonly Hook[]): (path: string) => boolean {
  const { files, documents, manifest } = view;
  const skills = new Set(
    documents.flatMap(({ kind, path }) => (kind === 'skill' ? posix.dirname(path) : [])),
  );
  const byDocuments = documents.flatMap(({ path }) =>
    namedIn(String(files.get(path)?.content), posix.dirname(path), view),
  );
  const settings = JSON.stringify({ ...Object(manifest?.value), hooks: undefined, mcpServers: undefined });
  const named = new Set([
    ...documents.map(({ path }) => path),
    ...byDocuments,
    ...namedIn(settings, '.', view),
  ]);
  const beside = new Set(byDocuments.map(posix.dirname).filter((folder) => folder !== '.'));
  const scripts = new Set(namedIn(hooks.flatMap(commandWords).join(' '), '.', view));
  return (path) =>
    named.has(path) || isUnderAny(skills, path) || (isUnderAny(beside, path) && !scripts.has(path));
}
