import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { realPathInside, relativeInside } from '../../base/files/containment.ts';
import { configPath } from '../../plugin/layout/project-root.ts';
import { mapImages } from './images.ts';
import { mistakeAt } from './mistakes.ts';
import { emitting, type Part, type PartContext } from './part.ts';
import { exclusionsOf, expandPatterns } from './source/glob.ts';

/** An asset keeps its path in the project, under one `assets/`. */
export function assetPath(source: string): string {
  return `assets/${source.replace(/^assets\//i, '')}`;
}

/** An image's path from the project's root, if it is a file in there. */
function imageSource({ tree }: PartContext, path: string, key: string): string {
  const mistake = (complaint: string): Error => {
    const message = `The ${key === 'logo' ? key : 'image'} ${path} ${complaint}.`;
    return mistakeAt('AB6025', tree.text(configPath), `/plugin/${key}`, message);
  };
  const source = relativeInside(tree.root, resolve(tree.root, path));
  if (source === undefined) throw mistake('is outside the project');
  tree.observer?.file(join(tree.root, source));
  const real = realPathInside(tree.root, source);
  if (!real || !statSync(real).isFile()) throw mistake('is not a file inside the project');
  return source;
}

function assetSources({ tree, config }: PartContext): string[] {
  if (!config.assets) {
    // Listing the root to find it would have every stray file there start a build.
    const folder = ['assets', 'Assets', 'ASSETS'].find((name) => tree.exists(name));
    return folder !== undefined && tree.takes(folder, true) ? tree.walk(folder) : [];
  }
  const options = { cwd: tree.root, dot: true, ignore: '**/node_modules/**' };
  const excluded = new Set(globSync(exclusionsOf(config.assets), options));
  return expandPatterns(tree, 'assets', config.assets)
    .flatMap((path) => (statSync(join(tree.root, path)).isDirectory() ? tree.walk(path) : [path]))
    .filter((path) => !excluded.has(path));
}

/** Files that ship as they are, the listing's images among them. */
export const assetsPart: Part = emitting((context, plugin) => {
  const images: string[] = [];
  plugin.listing = mapImages(context.config.plugin, (path, key) => {
    const source = context.problems.attempt(() => imageSource(context, path, key));
    if (source) images.push(source);
    return assetPath(source ?? path);
  });
  for (const source of new Set([...assetSources(context), ...images])) {
    const file = context.tree.binary(source);
    plugin.files.push({ ...file, path: assetPath(source), kind: 'copy', sourceInputs: [source] });
  }
});
