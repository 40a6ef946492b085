import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Config } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { realPathInside, relativeInside } from '../../base/files/containment.ts';
import { configPath } from '../../plugin/layout/project-root.ts';
import { mistakeAt } from './mistakes.ts';
import { emitting, type Part, type PartContext } from './part.ts';

type Listing = Config['plugin'];

const imageKeys = ['logo', 'icon', 'composerIcon', 'logoDark', 'screenshots'];

/** The listing with what `change` makes of each image's path. */
export function mapImages(listing: Listing, change: (path: string, key: string) => string): Listing {
  return JSON.parse(JSON.stringify(listing), (key, value: string | string[]) => {
    if (!imageKeys.includes(key)) return value;
    return Array.isArray(value) ? value.map((path) => change(path, key)) : change(value, key);
  });
}

export function imagesOf(listing: Listing): string[] {
  const paths: string[] = [];
  mapImages(listing, (path) => {
    paths.push(path);
    return path;
  });
  return paths;
}

/** An image's path from the project's root, if it is a file in there. */
export function imageSource({ tree }: PartContext, path: string, key: string): string {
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

/** A licence may have its name after it, which a file such as `license-key.txt` must not pass for. */
const aboutPlugin =
  /^(readme|notice|copying|licen[cs]e(-(mit|apache|bsd|isc|[al]?gpl|mpl)[\d.-]*)?)(\.(md|markdown|txt))?$/i;

/** The project's README and licence. */
export const readmePart: Part = emitting(({ tree, problems }, plugin) => {
  // To watch the whole root would have every stray file there start a build.
  for (const name of ['README.md', 'LICENSE', 'LICENSE.md']) tree.observer?.file(join(tree.root, name));
  for (const name of readdirSync(tree.root).filter((each) => aboutPlugin.test(each))) {
    const real = realPathInside(tree.root, name);
    if (!real) {
      const message = `${name} does not ship, since it is a link that is broken or leads out of the project.`;
      problems.add(diagnostic('AB4010', message, { sourcePath: name, severity: 'warning' }));
    } else if (statSync(real).isFile() && tree.exists(name) && tree.takes(name, false))
      plugin.files.push({ ...tree.binary(name), kind: 'copy', sourceInputs: [name] });
  }
});
