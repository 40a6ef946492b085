import { isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { ResolverFactory } from 'rolldown/experimental';
import type { SourceTree } from '../../../base/source/source-tree.ts';
import { ownPath } from '../source/ownership.ts';
import { frameworkImports } from './framework.ts';

type Resolution =
  | { readonly kind: 'builtin' }
  | { readonly kind: 'framework'; readonly path: string }
  | { readonly kind: 'project'; readonly source: string; readonly file: string }
  | { readonly kind: 'package'; readonly file: string }
  | { readonly kind: 'missing'; readonly reason: string };

export const resolveOptions = {
  conditionNames: ['react-server', 'node', 'import', 'default'],
  mainFields: ['main', 'module'],
  extensions: ['.ts', '.tsx', '.mts', '.js', '.jsx', '.mjs', '.cjs', '.json'],
  extensionAlias: {
    '.js': ['.ts', '.tsx', '.js', '.jsx'],
    '.jsx': ['.tsx', '.jsx'],
    '.mjs': ['.mts', '.mjs'],
  },
};

/** A change to one of these is how an install shows. */
const installMarks = ['node_modules/.package-lock.json', 'package-lock.json', 'pnpm-lock.yaml', 'yarn.lock'];

export function watchInstalls(tree: SourceTree): void {
  for (const mark of installMarks) tree.observer?.file(join(tree.root, mark));
}

/** Resolves imports as TypeScript's `bundler` mode does, for one build. */
export function createResolver(tree: SourceTree): (importer: string, specifier: string) => Resolution {
  watchInstalls(tree);
  const plain = new ResolverFactory(resolveOptions);
  const tsconfig = { configFile: join(tree.root, 'tsconfig.json') };
  const withPaths = tree.exists('tsconfig.json')
    ? plain.cloneWithOptions({ ...resolveOptions, tsconfig })
    : plain;
  const known = new Map<string, Resolution>();

  const find = (folder: string, specifier: string): Resolution => {
    if (isBuiltin(specifier)) return { kind: 'builtin' };
    const chunk = frameworkImports.get(specifier);
    if (chunk) return { kind: 'framework', path: chunk };
    // Rolldown supplies the helpers that newer syntax is compiled to.
    if (specifier.startsWith('@oxc-project/runtime/')) return { kind: 'package', file: specifier };
    if (specifier.startsWith('.')) tree.observer?.directory(dirname(resolve(folder, specifier)));
    const aliased = withPaths.sync(folder, specifier);
    // A tsconfig that cannot be read matters only to an import that needs its `paths`.
    const file = aliased.path ?? plain.sync(folder, specifier).path;
    if (!file) return { kind: 'missing', reason: aliased.error ?? '' };
    const source = ownPath(tree, file);
    return source === undefined ? { kind: 'package', file } : { kind: 'project', source, file };
  };

  return (importer, specifier) => {
    const folder = dirname(join(tree.root, importer));
    const key = `${folder}\0${specifier}`;
    const resolution = known.get(key) ?? find(folder, specifier);
    known.set(key, resolution);
    return resolution;
  };
}
