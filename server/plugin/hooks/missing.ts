import { existsSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import type { ProcessResult } from '../../base/processes/types.ts';
import { hookRulesOf } from '../../hosts/hooks.ts';
import type { Hook } from './hooks.ts';
import type { HookPlaces } from './launch.ts';

export interface MissingScript {
  readonly path: string;
  /**
   * `absent`: the plugin has no such file. `relative`: it has, but the command looks in the user's project.
   * `unset`: the path starts with another host's variable. `program`: it is not on the PATH.
   */
  readonly cause: 'absent' | 'relative' | 'unset' | 'program';
}

type Places = Pick<HookPlaces, 'root' | 'project'>;

/** How shells, Python, Node and the system say that a file is not there. */
export const notFound: RegExp = /not found|no such file|cannot find module|can(?:'t|not) open|ENOENT/i;
const inPlugin = /^\$\{?(\w*PLUGIN_ROOT)(?::?-[^/]*\})?\}?\/(.+)$/;

/** A command's words, with quoted spaces kept. */
function wordsOf({ command = '', args }: Hook): string[] {
  if (args) return [command, ...args];
  const words = command.match(/(?:"[^"]*"|'[^']*'|[^\s;&|()<>"'])+/g) ?? [];
  return words.map((word) => word.replace(/["']/g, ''));
}

function missingAt(word: string, hook: Hook, { root, project }: Places): MissingScript | undefined {
  const [, variable, path] = inPlugin.exec(word) ?? [];
  if (variable && path) {
    if (path.includes('$')) return undefined;
    if (!existsSync(join(root, path))) return { path, cause: 'absent' };
    const isSet = hookRulesOf(hook.host).variables.root.includes(variable) || word.includes(':-');
    return isSet ? undefined : { path: word, cause: 'unset' };
  }
  if (!/^[\w.][^$]*(?:\/|\.\w+$)/.test(word) || existsSync(resolve(project, word))) return undefined;
  return { path: word, cause: existsSync(join(root, word)) ? 'relative' : 'absent' };
}

/** The file that a failed command names and complains of. Python exits with 2 for it, which looks like a denial. */
export function missingScript(hook: Hook, places: Places, run: ProcessResult): MissingScript | undefined {
  if (!run.exitCode) return undefined;
  const complaints = run.stderr.split('\n').filter((line) => notFound.test(line));
  const words = wordsOf(hook);
  for (const word of words) {
    const missing = missingAt(word, hook, places);
    if (missing && complaints.some((line) => line.includes(posix.basename(missing.path)))) return missing;
  }
  const isUnknown = (word: string): boolean =>
    complaints.some((line) => line.includes(`: ${word}: `) || line.includes(`spawn ${word} `));
  const program = run.exitCode === 127 && words.find((word) => /^[\w.-]+$/.test(word) && isUnknown(word));
  return program ? { path: program, cause: 'program' } : undefined;
}
