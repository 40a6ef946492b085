import { rmSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { EvalSnapshot, EvalStoredFile, EvalVersion } from '../../../../generated/types.ts';
import { validateEvalSnapshot } from '../../../../generated/validators/eval-snapshot.ts';
import { sha256 } from '../../../base/files/digest.ts';
import { readStored } from '../../../base/store/files.ts';
import { defineFormat } from '../../../base/store/format.ts';
import type { Content } from '../source/types.ts';
import { describeFile, type Objects } from './objects.ts';
import { format, namesIn, replaceRecord, writeOnce, writeRecord } from './records.ts';

export const snapshotFormat = defineFormat({
  version: format,
  field: 'format',
  validate: validateEvalSnapshot,
});

/** A saved version, or source that no version holds, whose id is `draft`. */
export interface Version extends EvalVersion {
  read(file: EvalStoredFile): Buffer;
}

export const draftId = 'draft';

export function digestFiles(
  files: readonly Pick<EvalStoredFile, 'path' | 'sha256' | 'executable'>[],
): string {
  return sha256(JSON.stringify(files.map((file) => [file.path, file.sha256, file.executable === true])));
}

/** Numbered, content-addressed versions of one kind. */
export class Snapshots {
  readonly #folder: string;
  readonly #prefix: string;
  readonly #objects: Objects;

  constructor(folder: string, prefix: string, objects: Objects) {
    this.#folder = folder;
    this.#prefix = prefix;
    this.#objects = objects;
  }

  /** Oldest first. */
  list(): Version[] {
    return namesIn(this.#folder, new RegExp(`^${this.#prefix}\\d+\\.json$`))
      .map((name) => this.#open(readStored(snapshotFormat, join(this.#folder, name), 'AB8078')))
      .sort((a, b) => this.#number(a.id) - this.#number(b.id));
  }

  /** The saved version that has these files, or else a draft. An ignored file is in no version. */
  identify(files: readonly Content[]): Version {
    const contents = files.filter(({ ignored }) => !ignored);
    const digest = digestFiles(contents);
    const byPath = new Map(contents.map(({ path, content }) => [path, content]));
    const saved = this.list().find((version) => version.digest === digest);
    return {
      ...(saved ?? {
        id: draftId,
        digest,
        createdAt: new Date().toISOString(),
        files: contents.map(describeFile),
      }),
      read: (file) => byPath.get(file.path) ?? this.#objects.get(file).content,
    };
  }

  save(version: Version): Version {
    const { digest, createdAt, parent, note, files, layout, read } = version;
    for (const file of files)
      if (!this.#objects.has(file)) this.#objects.put({ ...file, content: read(file) });
    // Another process may take the number first, perhaps for this very content.
    for (let taken = 0; ; ) {
      const saved = this.list();
      const same = saved.find((each) => each.digest === digest);
      if (same) return same;
      const names = namesIn(this.#folder, /^[\w-]+\d\.(json|removed)$/);
      taken = Math.max(taken, ...names.map((name) => this.#number(parse(name).name))) + 1;
      const id = this.#prefix + taken;
      const record: EvalSnapshot = { format, id, digest, createdAt, parent, note, files, layout };
      if (writeRecord(join(this.#folder, `${id}.json`), record)) return this.#open(record);
    }
  }

  /** Changes a saved version's record. Its digest stays, since evidence names the version by that. */
  replace({ read: _, ...record }: Version): void {
    replaceRecord(join(this.#folder, `${record.id}.json`), { format, ...record });
  }

  /** An empty file keeps its number from going to other content. */
  remove({ id }: Version): void {
    writeOnce(join(this.#folder, `${id}.removed`), '');
    rmSync(join(this.#folder, `${id}.json`));
  }

  /** Gives the id of a digest. Anything else, such as `none`, stays as it is. */
  namer(): (digest: string) => string {
    const ids = new Map(this.list().map(({ digest, id }) => [digest, id]));
    return (digest) => ids.get(digest) ?? digest;
  }

  #number(id: string): number {
    return Number(id.slice(this.#prefix.length));
  }

  #open({ format: _, ...record }: EvalSnapshot): Version {
    return { ...record, read: (file) => this.#objects.get(file).content };
  }
}
