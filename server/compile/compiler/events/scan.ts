import { posix } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { memoize } from '../../../base/source/memo.ts';
import type { EmittedFile } from '../../../plugin/artifact/emitted-file.ts';

/** What a module's text names. A false hit does no harm. */
interface Scan {
  /** Not from the imports, since a bundled package gets `child_process` by `require` or `getBuiltinModule`. */
  readonly startsProcesses: boolean;
  readonly variables: readonly string[];
  readonly imports: readonly string[];
}

/** `env.NAME`, `env['NAME']` and `{ NAME } = process.env`. */
function variablesReadBy(code: string): string[] {
  const members = [...code.matchAll(/\benv(?:\$\d+)?(?:\??\.|(?:\?\.)?\[["'`])([A-Za-z_]\w*)(?![\w$(])/g)];
  const patterns = [...code.matchAll(/\{([^{}]*)\}\s*=\s*(?:[\w$.]+\.)?env\b/g)];
  const keys = patterns.flatMap(([, list = '']) => [...list.matchAll(/(?:^|,)\s*["']?([A-Za-z_]\w*)/g)]);
  return [...members, ...keys].map(([, name = '']) => name);
}

const scan = memoize((file: EmittedFile): Scan => {
  const code = file.content.toString();
  const imports = [...code.matchAll(/["'`](\.\.?\/[^"`\s]+?\.mjs)["'`]/g)].map(([, specifier = '']) =>
    posix.join(posix.dirname(file.path), unescapeUrl(specifier)),
  );
  return { startsProcesses: code.includes('child_process'), variables: variablesReadBy(code), imports };
});

/** These emitted modules, and each of the plugin's that they import. */
export function scanModules(files: readonly EmittedFile[], entries: readonly string[]): Scan[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const reached = new Set(entries);
  const scans: Scan[] = [];
  for (const path of reached) {
    const file = byPath.get(path);
    if (!file || path.startsWith('runtime/')) continue;
    scans.push(scan(file));
    for (const imported of scan(file).imports) reached.add(imported);
  }
  return scans;
}
