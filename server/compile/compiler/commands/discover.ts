import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import type { SourceEntry } from '../../../base/source/source-tree.ts';
import type { PartContext } from '../part.ts';
import { checkName, conventionalEntries, findConventional, routeStem } from '../source/conventions.ts';

interface CommandSource {
  readonly source: string;
  readonly words: readonly string[];
}

interface ProjectionSource {
  readonly source: string;
  readonly toolId: string;
}

/** Warns of a file that looks like code and is no route. */
export function warnOfStray({ problems }: PartContext, entry: SourceEntry, rule: string): [] {
  const { path, name, isDirectory } = entry;
  if (isDirectory || (/\.[cm]?[jt]sx?$/i.test(name) && !/\.(d|test|spec)\./i.test(name))) {
    problems.add(diagnostic('AB4102', `${path} is not a route. ${rule}`, { sourcePath: path }));
  }
  return [];
}

/** The files below `src/cli/`. Each folder on the way is a word of the command. */
export function discoverCommands(context: PartContext): CommandSource[] {
  const { tree, problems } = context;
  const read = (entry: SourceEntry, group: readonly string[]): CommandSource[] => {
    const word = entry.isDirectory ? entry.name : routeStem(entry.name);
    if (word === undefined) return warnOfStray(context, entry, 'Commands are .ts or .tsx files.');
    checkName(word, entry.path);
    const words = [...group, word];
    return entry.isDirectory ? walk(entry.path, words) : [{ source: entry.path, words }];
  };
  const walk = (folder: string | undefined, group: readonly string[]): CommandSource[] =>
    conventionalEntries(tree, folder).flatMap((entry) => problems.attempt(() => read(entry, group)) ?? []);
  return walk(findConventional(tree, '', 'src', 'cli'), []);
}

/** Each `<tool>.cli.ts` that stands beside its tool. */
export function discoverProjections({ tree, problems }: PartContext): ProjectionSource[] {
  const folders = (parent: string | undefined): SourceEntry[] =>
    conventionalEntries(tree, parent).filter(({ isDirectory }) => isDirectory);

  function projectionsIn(server: string, folder: SourceEntry): ProjectionSource[] {
    const files = conventionalEntries(tree, folder.path).filter(({ isDirectory }) => !isDirectory);
    const stems =
      folder.name.toLowerCase() === 'tools' ? files.flatMap(({ name }) => routeStem(name) ?? []) : [];
    const tools = new Map(stems.map((stem) => [stem.toLowerCase(), stem]));
    return files.flatMap(({ name, path }) => {
      const wanted = /^(.+)\.cli\.tsx?$/i.exec(name)?.[1];
      if (wanted === undefined) return [];
      const tool = tools.get(wanted.toLowerCase());
      if (tool) return { source: path, toolId: `tool:${server}/${tool}` };
      problems.add(diagnostic('AB4404', `${path} has no tool "${wanted}" beside it.`, { sourcePath: path }));
      return [];
    });
  }

  return folders(findConventional(tree, '', 'src', 'mcp')).flatMap((server) =>
    folders(server.path).flatMap((folder) => projectionsIn(server.name, folder)),
  );
}
