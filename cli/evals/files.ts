import { isUtf8 } from 'node:buffer';
import { quote } from 'shlex';
import { unknownName } from '../../server/agents/evals/refusals.ts';
import type { Version } from '../../server/agents/evals/types.ts';
import { DiagnosticError } from '../../server/base/diagnostics/diagnostic.ts';
import type { CommonOptions } from '../options.ts';
import { inert, plural, print, printAside, printJson } from '../print/output.ts';
import { table } from '../print/table.ts';
import { commandLine } from './project.ts';

export interface StoredFile {
  readonly path: string;
  /** The reference that names this file alone. */
  readonly ref: string;
  read(): Buffer;
}

const listedMatches = 10;

/** Splits `REF:PATH`. */
export function splitRef(given: string): { ref: string; path?: string } {
  const [, ref = '', path] = /^([^:]*)(?::(?:\.\/)?(.+)?)?$/s.exec(given) ?? [];
  return { ref, path };
}

export const filesOf = (version: Version, name: string): StoredFile[] =>
  version.files.map((file) => ({
    path: file.path,
    ref: `${name}:${file.path}`,
    read: () => version.read(file),
  }));

export const formatFiles = ({ files }: Version): string =>
  table(
    ['File', 'Bytes'],
    files.map(({ path, size }) => [inert(path), String(size)]),
  );

/** Prints the file at `path`, or the only one whose path ends so. A pipe gets its exact bytes. */
export function printFile(
  command: string,
  files: readonly StoredFile[],
  path: string,
  options: CommonOptions,
): void {
  const exact = files.filter((file) => file.path === path);
  const matches = exact.length > 0 ? exact : files.filter((file) => file.path.endsWith(`/${path}`));
  const [file] = matches;
  if (!file) throw unknownName('AB8085', 'file', path, [...new Set(files.map((each) => each.path))]);
  if (matches.length > 1) {
    const lines = matches
      .slice(0, listedMatches)
      .map(({ ref }) => commandLine(options, `${command} ${quote(ref)}`));
    throw new DiagnosticError('AB9064', `${matches.length} files match "${path}":\n  ${lines.join('\n  ')}`);
  }
  const content = file.read();
  const encoding = isUtf8(content) ? 'utf8' : 'base64';
  if (options.json) printJson({ ref: file.ref, encoding, content: content.toString(encoding) });
  else if (!process.stdout.isTTY) process.stdout.write(content);
  else if (encoding === 'utf8') print(inert(content.toString()).trimEnd());
  else printAside(`It is ${plural(content.length, 'byte')}, and not text. Send it to a file with >.`);
}
