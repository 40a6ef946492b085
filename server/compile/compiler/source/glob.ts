import { readdirSync, statSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { relativeInside } from '../../../base/files/containment.ts';
import type { SourceTree } from '../../../base/source/source-tree.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';

/** A path from the config, as a path of the source tree. */
export function configuredPath(tree: SourceTree, path: string): string {
  const inside = relativeInside(tree.root, resolve(tree.root, path));
  if (inside === undefined) {
    throw new DiagnosticError('AB4010', `${path} is outside the project.`, { sourcePath: configPath });
  }
  return inside;
}

/** What a path or a glob matches on disk. */
export function matchPattern(tree: SourceTree, pattern: string, excluded: readonly string[] = []): string[] {
  const inside = configuredPath(tree, pattern);
  if (tree.exists(inside)) return [inside];
  const observedReaddir = new Proxy(readdirSync, {
    apply: (target, _this, args): unknown => {
      tree.observer?.directory(resolve(args[0]));
      return Reflect.apply(target, undefined, args);
    },
  });
  return globSync(inside, {
    cwd: tree.root,
    onlyFiles: false,
    expandDirectories: false,
    ignore: ['**/node_modules/**', ...excluded],
    fs: { readdirSync: observedReaddir },
  }).map((path) => path.replace(/\/$/, ''));
}

/** Whether a path, and each folder on the way to it, may ship. */
function isTaken(tree: SourceTree, path: string): boolean {
  if (path === '.' || path === '') return true;
  if (!isTaken(tree, posix.dirname(path)) || !tree.exists(path)) return false;
  return tree.takes(path, statSync(join(tree.root, path)).isDirectory());
}

export function exclusionsOf(patterns: readonly string[]): string[] {
  return patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
}

/** The plugin's files and folders that a config key's paths and globs name. One that names nothing is a mistake. */
export function expandPatterns(tree: SourceTree, key: string, patterns: readonly string[]): string[] {
  const matches = patterns
    .filter((pattern) => !pattern.startsWith('!'))
    .flatMap((pattern) => {
      const found = matchPattern(tree, pattern, exclusionsOf(patterns));
      const taken = found.filter((path) => isTaken(tree, path));
      if (taken.length > 0) return taken;
      const fault = found.length > 0 ? 'only ignored files or an earlier build' : 'nothing';
      throw new DiagnosticError('AB4002', `${key}: "${pattern}" matches ${fault}.`, {
        sourcePath: configPath,
      });
    });
  return [...new Set(matches)].sort();
}
