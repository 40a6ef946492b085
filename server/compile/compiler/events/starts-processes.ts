import { posix } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import type { EmittedFile } from '../../../plugin/artifact/emitted-file.ts';

interface Scan {
  readonly mentions: boolean;
  readonly imports: readonly string[];
}

const scans = new WeakMap<EmittedFile, Scan>();

function scan(file: EmittedFile): Scan {
  const known = scans.get(file);
  if (known) return known;
  const code = file.content.toString();
  const imports = [...code.matchAll(/["'`](\.\.?\/[^"`\s]+?\.mjs)["'`]/g)].map(([, specifier = '']) =>
    posix.join(posix.dirname(file.path), unescapeUrl(specifier)),
  );
  const found = { mentions: code.includes('child_process'), imports };
  scans.set(file, found);
  return found;
}

/**
 * Whether these emitted modules, or any of the plugin's that they import, name `child_process`. Diverting children's
 * output loads that module, which adds an eighth to a hook's time, so only these hooks do it. The text is searched,
 * and not the imports, since a bundled package gets it by `require` or `getBuiltinModule`. A false hit costs only time.
 */
export function startsProcesses(files: readonly EmittedFile[], entries: readonly string[]): boolean {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const reached = new Set(entries);
  for (const path of reached) {
    const file = byPath.get(path);
    if (!file || path.startsWith('runtime/')) continue;
    const { mentions, imports } = scan(file);
    if (mentions) return true;
    for (const imported of imports) reached.add(imported);
  }
  return false;
}
