import { posix } from 'node:path';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../../base/files/digest.ts';
import type { SourceFile, SourceTree } from '../../../base/source/source-tree.ts';
import type { EmittedFile } from '../../../plugin/artifact/emitted-file.ts';

const interpreters: Readonly<Record<string, string>> = { '.bash': 'bash', '.py': 'python3' };

/** A BOM hides the `#!` line, and a shell reads CR as part of a word. Every other byte stays as it is. */
function runnableBytes({ path, content }: SourceFile): Buffer {
  const bytes = content.toString('latin1');
  if (/^(\xff\xfe|\xfe\xff)/.test(bytes)) {
    const detail = { sourcePath: path, recovery: 'Save it as UTF-8.' };
    throw new DiagnosticError('AB4405', `${path} is saved as UTF-16, which no interpreter reads.`, detail);
  }
  // Binary data after the script proper has no line ends to mend.
  if (bytes.includes('\0')) return content;
  // Among LF line ends, a lone CR is the script's own text.
  const lineEnd = bytes.includes('\n') ? /\r\n/g : /\r/g;
  return Buffer.from(bytes.replace(/^\xef\xbb\xbf/, '').replace(lineEnd, '\n'), 'latin1');
}

/** A shell or Python script as it ships, and the words that run it. */
export function copyScript(name: string, source: SourceFile): { file: EmittedFile; interpreter: string[] } {
  const extension = posix.extname(source.path).toLowerCase();
  const content = runnableBytes(source);
  // The system hands the program all that follows it as one argument.
  const [, program, argument] = /^#![ \t]*(\S+)(.*)/.exec(content.toString('utf8', 0, 256)) ?? [];
  const interpreter = [program ?? interpreters[extension] ?? 'sh', argument?.trim() ?? ''].filter(Boolean);
  const file: EmittedFile = {
    path: `scripts/${name}${extension}`,
    content,
    sha256: sha256(content),
    kind: 'copy',
    // Windows checkouts have no execute bit, so the `#!` line decides, and each system builds the same.
    executable: program !== undefined || extension === '.sh',
    sourceInputs: [source.path],
  };
  return { file, interpreter };
}

const isScript = (path: string): boolean => /\.(sh|bash|py)$/i.test(path);

/** The top-level modules that Python source imports. */
function pythonModules(text: string): string[] {
  return [...text.matchAll(/^[ \t]*(?:from +(\w+)|import +([\w., ]+))/gm)].flatMap(([, from, list = '']) =>
    from ? from : list.split(',').flatMap((item) => /\w+/.exec(item) ?? []),
  );
}

/** Scripts named by a path that may start at the script's own folder, as in `"$(dirname "$0")/lib/log.sh"`. */
function namedScripts(text: string): string[] {
  return [...text.matchAll(/(?<![\w$.-])(?:\w[\w.-]*\/)*\w[\w.-]*\.(?:sh|bash|py)\b/g)].map(([path]) => path);
}

/** The files in and below a copied script's folder that it imports or names, and those that they do. */
export function helpersOf(tree: SourceTree, script: SourceFile): SourceFile[] {
  const folder = posix.dirname(script.path);
  const found = new Map([[script.path, script]]);
  for (const { path, content } of found.values()) {
    const text = content.toString('latin1').replace(/^\xef\xbb\xbf/, '');
    const modules = /\.py$/i.test(path) ? pythonModules(text).map((name) => posix.join(folder, name)) : [];
    const candidates = [
      ...modules.flatMap((base) => [`${base}.py`, ...(tree.exists(base) ? tree.walk(base) : [])]),
      ...namedScripts(text).flatMap((name) =>
        [folder, posix.dirname(path)].map((base) => posix.join(base, name)),
      ),
    ];
    for (const helper of candidates) {
      if (!found.has(helper) && isScript(helper) && tree.exists(helper) && tree.takes(helper, false))
        found.set(helper, tree.binary(helper));
    }
  }
  return [...found.values()].slice(1);
}
