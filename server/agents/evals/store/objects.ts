import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { EvalStoredFile } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../../base/files/digest.ts';
import { modeOf } from '../../../plugin/artifact/stage.ts';
import type { Content } from '../source/types.ts';
import { type GroupedFile, groupedFiles, writeOnce } from './records.ts';

export function describeFile({ path, content, sha256: digest, executable }: Content): EvalStoredFile {
  return { path, sha256: digest, size: content.length, ...(executable && { executable }) };
}

export function writeFileInto(
  folder: string,
  file: Omit<Content, 'sha256'>,
  { readOnly = false } = {},
): void {
  const target = join(folder, file.path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, file.content, { mode: modeOf(file, readOnly) });
}

/** File contents by digest. Versions and evidence that hold the same bytes share one copy. */
export class Objects {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  has(file: Pick<EvalStoredFile, 'sha256'>): boolean {
    return existsSync(this.#path(file.sha256));
  }

  put(file: Content): EvalStoredFile {
    if (!this.has(file)) writeOnce(this.#path(file.sha256), file.content);
    return describeFile(file);
  }

  get(file: EvalStoredFile): Content {
    const path = this.#path(file.sha256);
    const content = existsSync(path) ? readFileSync(path) : undefined;
    if (content && sha256(content) === file.sha256) return { ...file, content };
    const recovery = 'Restore that file, or delete it and make the evidence again with `--rerun`.';
    throw new DiagnosticError('AB8086', `The stored copy of ${file.path}, ${path}, is missing or changed.`, {
      recovery,
    });
  }

  /** All that is stored but these digests. */
  others(digests: ReadonlySet<string>): GroupedFile[] {
    return groupedFiles(this.#folder).filter(({ group, name }) => !digests.has(group + name));
  }

  #path(digest: string): string {
    return join(this.#folder, digest.slice(0, 2), digest.slice(2));
  }
}
