import { posix } from 'node:path';
import type { ScriptRoute, Target } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { locateKey } from '../../../base/source/locate-key.ts';
import type { SourceEntry } from '../../../base/source/source-tree.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { warnOfStray } from '../commands/discover.ts';
import type { PartContext } from '../part.ts';
import { checkName, conventionalEntries, findConventional, NameClaims } from '../source/conventions.ts';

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
  function read(name: string, entry: string, targets?: Target[]): ScriptSource {
    checkName(name, configPath);
    const source = posix.normalize(entry.replaceAll('\\', '/'));
    const mistake = (fault: string): DiagnosticError =>
      new DiagnosticError(
        'AB4405',
        `The script "${name}" is ${entry}, which ${fault}.`,
        locateKey(tree.text(configPath), `/scripts/${name}`),
      );
    if (/^(\.\.(\/|$)|\/|[a-z]:)/i.test(source)) throw mistake("is not a path below the project's root");
    if (!tree.exists(source)) throw mistake('does not exist');
    const form = formOf(source);
    if (!form) throw mistake('is not a kind of file that can be run');
    return { name, source, form, targets };
  }
  return Object.entries(config.scripts ?? {}).flatMap(([name, value]) => {
    const { entry, targets } = typeof value === 'string' ? { entry: value, targets: undefined } : value;
    return problems.attempt(() => read(name, entry, targets)) ?? [];
  });
}

/** The config's scripts, and those of `src/scripts/` whose name and file the config has not taken. */
export function discoverScripts(context: PartContext): ScriptSource[] {
  const { tree, problems } = context;
  const configured = configuredScripts(context);

  function conventional(entry: SourceEntry): ScriptSource | [] {
    const { name } = posix.parse(entry.name);
    const source = entry.path;
    if (configured.some((script) => script.name === name || `${script.source}/`.startsWith(`${source}/`)))
      return [];
    if (/\.(d|test|spec)$/i.test(name)) return [];
    const form = entry.isDirectory ? undefined : formOf(source);
    if (!form) return warnOfStray(context, entry, 'Scripts stand directly in src/scripts.');
    checkName(name, source);
    return { name, source, form };
  }

  const found = conventionalEntries(tree, findConventional(tree, '', 'src', 'scripts')).flatMap(
    (entry) => problems.attempt(() => conventional(entry)) ?? [],
  );
  const names = new NameClaims();
  return [...configured, ...found].filter((script) =>
    problems.attempt(() => {
      names.claim(script.name, script.source);
      return true;
    }),
  );
}
