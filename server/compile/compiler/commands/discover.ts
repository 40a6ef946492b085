import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import type { SourceEntry } from '../../../base/source/source-tree.ts';
import { readEach } from '../mistakes.ts';
import type { PartContext } from '../part.ts';
import {
  checkName,
  conventionalEntries,
  entriesOf,
  routeStem,
  serverFolders,
  warnOfStray,
} from '../source/conventions.ts';

interface CommandSource {
  readonly source: string;
  readonly words: readonly string[];
}

interface ProjectionSource {
  readonly source: string;
  readonly toolId: string;
}

/** The files below `src/cli/`. Each folder on the way is a word of the command. */
export function discoverCommands({ tree, problems }: PartContext): CommandSource[] {
  const read = (entry: SourceEntry, group: readonly string[]): CommandSource[] => {
    const word = entry.isDirectory ? entry.name : routeStem(entry.name);
    if (word === undefined) return warnOfStray(problems, entry, 'Commands are .ts or .tsx files.');
    checkName(word, entry.path);
    const words = [...group, word];
    if (!entry.isDirectory) return [{ source: entry.path, words }];
    return readEach(problems, conventionalEntries(tree, entry.path), (inner) => read(inner, words));
  };
  return readEach(problems, entriesOf(tree, 'cli'), (entry) => read(entry, []));
}

/** Each `<tool>.cli.ts` that stands beside its tool. */
export function discoverProjections({ tree, problems }: PartContext): ProjectionSource[] {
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

  return serverFolders(tree).flatMap((server) =>
    conventionalEntries(tree, server.path).flatMap((entry) =>
      entry.isDirectory ? projectionsIn(server.name, entry) : [],
    ),
  );
}
