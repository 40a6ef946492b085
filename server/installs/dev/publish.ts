import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ArtifactFile } from '../../../generated/types.ts';
import type { EmittedFile } from '../../epochs/emitted-file.ts';
import { Stage } from '../../epochs/stage.ts';
import { notOwned } from '../bundle.ts';
import { removeFiles } from '../copy.ts';
import { alteredFiles, listFolder } from '../folder.ts';
import { readRecord, writeRecord } from './record.ts';

export function listed({ path, content, sha256, kind, executable }: EmittedFile): ArtifactFile {
  return { path, bytes: content.length, sha256, kind, ...(executable && { mode: 0o755 }) };
}

/** Makes `source` hold these files, each by one rename. It changes and removes only what an earlier call put there. */
export function publish(source: string, files: readonly EmittedFile[]): void {
  const { epochRoot, published = [] } = readRecord(source) ?? {};
  mkdirSync(source, { recursive: true });
  const owned = new Set(published);
  const present = listFolder(source);
  const altered = new Set(alteredFiles(source, files.map(listed)).map(({ path }) => path));
  const foreign = [...altered].find((path) => present.has(path) && !owned.has(path));
  if (foreign) throw notOwned(`${join(source, foreign)} is in the way`, 'Move that file away.');

  const paths = new Set(files.map(({ path }) => path));
  const stage = new Stage(`${source}.stage`);
  const clear = (): void => rmSync(stage.root, { recursive: true, force: true });
  try {
    clear();
    stage.write(files.filter(({ path }) => altered.has(path)));
    // A sync that is cut short must own the files of both builds.
    const both = new Set([...owned, ...paths]);
    if (both.size > owned.size) writeRecord(source, { epochRoot, published: [...both] });
    removeFiles(
      source,
      published.filter((path) => present.has(path) && !paths.has(path)),
    );
    for (const path of altered) {
      const target = join(source, path);
      if (!existsSync(dirname(target))) mkdirSync(dirname(target), { recursive: true });
      renameSync(join(stage.root, path), target);
    }
    writeRecord(source, { epochRoot, published: [...paths] });
  } finally {
    clear();
  }
}
