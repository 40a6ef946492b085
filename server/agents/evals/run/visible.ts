import { isUtf8 } from 'node:buffer';
import { byPath, cached, groupBy } from '../collections.ts';
import { type Content, type EvalCase, type EvalContent, isStartingFile } from '../source/types.ts';

export const largestScript: number = 2 ** 20;

const wordsOfFile = new WeakMap<Buffer, readonly string[]>();
const filesByCase = new WeakMap<EvalContent, Map<string, Content[]>>();

/** A glob among the Eval's files, or a copy of a whole folder of them. */
const takesAll = /\$\{?(CASE|EVAL)_DIR\}?"?\/[^\s/]*\*|\bcp -\w+ "?\$\{?(CASE|EVAL)_DIR\}?"?\/?\.?"?\s/;

const namesIn = (text: string): string[] => [
  ...new Set([
    ...(text.match(/[\w.-]*[\w-]/g) ?? []),
    ...(takesAll.test(text) ? ['tests', 'case.yaml', 'eval.yaml'] : []),
  ]),
];

/** The names of files and folders that a file may hold, if it is a script or its settings. */
export function namesInFile(content: Buffer): readonly string[] {
  return cached(wordsOfFile, content, () =>
    content.length <= largestScript && isUtf8(content) ? namesIn(content.toString()) : [],
  );
}

/** The files that belong to no case are under the empty name. */
function byCase(content: EvalContent): Map<string, Content[]> {
  const ids = new Set([...content.cases.map(({ id }) => id), ...content.brokenCases.keys()]);
  return groupBy(content.files, ({ path }) => {
    const [, id = ''] = /^cases\/([^/]+)\//.exec(path) ?? [];
    return ids.has(id) ? id : '';
  });
}

/** The name that a script has to hold to be given this file, if there is one. */
const nameNeeded = (path: string): string | undefined =>
  /^(?:cases\/[^/]+\/)?(tests(?=\/)|case\.yaml$|eval\.yaml$)/.exec(path)?.[1];

/**
 * The files of `.workbench/` that a script is given, in order of path. It gets no other, so these are all that its
 * result can depend on. Tests, settings and other cases are among them only where the command, or a file that it is
 * given, names them. So a change to a grader, or to another case, keeps an agent's output.
 */
export function visibleFiles(content: EvalContent, { id }: EvalCase, command: string): Content[] {
  const groups = cached(filesByCase, content, () => byCase(content));
  const names = new Set(['', id, ...namesIn(command)]);
  const visible = new Set<Content>();
  for (let count = -1; count < visible.size; ) {
    count = visible.size;
    for (const file of [...names].flatMap((name) => groups.get(name) ?? [])) {
      if (visible.has(file) || !names.has(nameNeeded(file.path) ?? '')) continue;
      visible.add(file);
      const held = namesInFile(file.content);
      // A starting file is a part of some project, whose own tests are not the case's.
      if (!isStartingFile(file) || held.includes('CASE_DIR') || held.includes('EVAL_DIR'))
        for (const name of held) names.add(name);
    }
  }
  return [...visible].sort(byPath);
}
