import { posix } from 'node:path';
import type { ScriptRoute, Target } from '../../../../generated/types.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { mistakeAt, readEach } from '../mistakes.ts';
import type { PartContext } from '../part.ts';
import { checkName, entriesOf, NameClaims, warnOfStray } from '../source/conventions.ts';

export interface ScriptSource extends Pick<ScriptRoute, 'source' | 'form'> {
  readonly name: string;
  readonly targets?: readonly Target[];
}

function formOf(path: string): ScriptRoute['form'] | undefined {
  if (/\.(sh|bash|py)$/i.test(path)) return 'copied';
  if (/\.[jt]sx$/i.test(path)) return 'rendered';
  return /\.m?[jt]s$/i.test(path) ? 'plain' : undefined;
}

function configuredScripts({ tree, config, problems }: PartContext): ScriptSource[] {
  return readEach(problems, Object.entries(config.scripts ?? {}), ([name, value]): ScriptSource => {
    const { entry, targets } = typeof value === 'string' ? { entry: value, targets: undefined } : value;
    checkName(name, configPath);
    const source = posix.normalize(entry.replaceAll('\\', '/'));
    const mistake = (fault: string): Error => {
      const message = `The script "${name}" is ${entry}, which ${fault}.`;
      return mistakeAt('AB4405', tree.text(configPath), `/scripts/${name}`, message);
    };
    if (/^(\.\.(\/|$)|\/|[a-z]:)/i.test(source)) throw mistake("is not a path below the project's root");
    if (!tree.exists(source)) throw mistake('does not exist');
    const form = formOf(source);
    if (!form) throw mistake('is not a kind of file that can be run');
    return { name, source, form, targets };
  });
}

/** The config's scripts, and those of `src/scripts/` whose name and file the config has not taken. */
export function discoverScripts(context: PartContext): ScriptSource[] {
  const { tree, problems } = context;
  const configured = configuredScripts(context);

  const found = readEach(problems, entriesOf(tree, 'scripts'), (entry): ScriptSource | [] => {
    const { name } = posix.parse(entry.name);
    const source = entry.path;
    if (configured.some((script) => script.name === name || `${script.source}/`.startsWith(`${source}/`)))
      return [];
    if (/\.(d|test|spec)$/i.test(name)) return [];
    const form = entry.isDirectory ? undefined : formOf(source);
    if (!form) return warnOfStray(problems, entry, 'Scripts stand directly in src/scripts.');
    checkName(name, source);
    return { name, source, form };
  });
  const names = new NameClaims();
  return readEach(problems, [...configured, ...found], (script) => {
    names.claim(script.name, script.source);
    return script;
  });
}
