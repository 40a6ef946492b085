import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import { relativeInside } from '../../files/containment.ts';
import { configPath } from '../project-root.ts';
import type { SourceTree } from './source-tree.ts';

/** A path from the config, as a path of the source tree. */
export function configuredPath(tree: SourceTree, path: string): string {
  const inside = relativeInside(tree.root, resolve(tree.root, path));
  if (inside === undefined) {
    throw new DiagnosticError('AB4010', `${path} is outside the project.`, { sourcePath: configPath });
  }
  return inside;
}

/** The files and folders that a config key's paths and globs name. One that names nothing is a mistake. */
export function expandPatterns(tree: SourceTree, key: string, patterns: readonly string[]): string[] {
  const excluded = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const observedReaddir = new Proxy(readdirSync, {
    apply: (target, _this, args): unknown => {
      tree.observer?.directory(resolve(args[0]));
      return Reflect.apply(target, undefined, args);
    },
  });
  const matches = patterns
    .filter((pattern) => !pattern.startsWith('!'))
    .flatMap((pattern) => {
      const inside = configuredPath(tree, pattern);
      const found = tree.exists(inside)
        ? [inside]
        : globSync(inside, {
            cwd: tree.root,
            onlyFiles: false,
            expandDirectories: false,
            ignore: ['**/node_modules/**', ...excluded],
            fs: { readdirSync: observedReaddir },
          });
      if (found.length === 0) {
        throw new DiagnosticError('AB4002', `${key}: "${pattern}" matches nothing.`, {
          sourcePath: configPath,
        });
      }
      return found.map((path) => path.replace(/\/$/, ''));
    });
  return [...new Set(matches)].sort();
}
