import { posix } from 'node:path';
import { isUnderAny } from '../../../base/files/containment.ts';
import type { Hook } from '../../../plugin/hooks/hooks.ts';
import { commandWords } from '../../../plugin/hooks/route-ids.ts';
import type { HostView } from '../../../plugin/layout/types.ts';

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
