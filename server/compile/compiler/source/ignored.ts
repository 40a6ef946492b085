import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { isDynamicPattern } from 'tinyglobby';
import type { Config, Diagnostic } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { relativeInside } from '../../../base/files/containment.ts';
import { sha256 } from '../../../base/files/digest.ts';
import { IgnoreRules } from '../../../base/files/ignore.ts';
import type { SourceFile, SourceTree } from '../../../base/source/source-tree.ts';
import type { EmittedFile } from '../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { imagesOf } from '../images.ts';
import { matchPattern } from './glob.ts';

export const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(Object(value)).flatMap(stringsIn);

/** A glob names the folder that it starts in, and none of the files that it happens to match. */
export function namedBy(pattern: string): string {
  const segments = pattern.split('/');
  const wild = segments.findIndex((segment) => isDynamicPattern(segment));
  return segments.slice(0, wild < 0 ? undefined : wild).join('/');
}

/** What the config names is the plugin's, whether or not git ignores it. */
export function allowNamedFiles(tree: SourceTree, config: Config): void {
  const { plugin, hooks, scripts, mcp, skills = [], assets = [], allow } = config;
  const entries = Object.values(mcp?.servers ?? {}).map(({ entry, apps }) => [entry, apps]);
  const patterns = [...skills, ...assets].filter((pattern) => !pattern.startsWith('!'));
  const named = [
    ...stringsIn([configPath, 'package.json', imagesOf(plugin), hooks, scripts, entries]),
    ...patterns.flatMap((pattern) => [pattern, namedBy(pattern)]),
    ...(allow?.ignoredFiles ?? [])
      .filter((pattern) => !pattern.startsWith('../'))
      .flatMap((pattern) => matchPattern(tree, pattern)),
  ];
  for (const path of named) {
    const inside = relativeInside(tree.root, resolve(tree.root, path.replaceAll('\\', '/')));
    if (inside) tree.rules.allow(inside);
  }
}

/** The JSON that comes from elsewhere in a workspace. Its code is a package's, which is built and often ignored. */
export function outsideSources(tree: SourceTree, emitted: readonly EmittedFile[]): SourceFile[] {
  return [...new Set(emitted.flatMap(({ outsideInputs }) => outsideInputs ?? []))]
    .filter((file) => /\.json$/i.test(file) && existsSync(file))
    .map((file) => {
      const content = readFileSync(file);
      const path = relative(tree.root, file).replaceAll('\\', '/');
      return { path, content, sha256: sha256(content), executable: false };
    });
}

/** Names what the build passed over, and refuses an ignored file that an import has brought in. */
export function reportIgnored(
  tree: SourceTree,
  { allow }: Config,
  emitted: readonly EmittedFile[],
): Diagnostic[] {
  const sources = new Set(emitted.flatMap(({ sourceInputs }) => sourceInputs));
  const isIgnoredThere = (path: string): boolean =>
    !allow?.ignoredFiles?.includes(path) &&
    new IgnoreRules(resolve(tree.root, dirname(path))).ignores(basename(path));
  const imported = [
    ...[...sources].filter((path) => tree.isIgnored(path)),
    ...outsideSources(tree, emitted)
      .map(({ path }) => path)
      .filter(isIgnoredThere),
  ];
  return [
    ...imported.map((sourcePath) =>
      diagnostic('AB4014', `${sourcePath} is imported, so it would ship, but it is an ignored file.`, {
        sourcePath,
      }),
    ),
    ...[...tree.leftOut]
      .filter((path) => !imported.some((file) => `${file}/`.startsWith(`${path}/`)))
      .map((sourcePath) =>
        diagnostic('AB4013', `${sourcePath} is ignored, so it does not ship.`, { sourcePath }),
      ),
  ];
}
