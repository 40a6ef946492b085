import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ArtifactFile } from '../../../generated/types.ts';
import type { EmittedFile } from '../../plugin/artifact/emitted-file.ts';
import { alteredFiles, listInstall } from '../../plugin/artifact/folder.ts';
import { Stage } from '../../plugin/artifact/stage.ts';
import { notOwned } from '../../ship/installs/bundle.ts';
import { findBlocker, replaceEach } from '../../ship/installs/copy.ts';
import { readRecord, writeRecord } from '../../ship/installs/dev-record.ts';
import { switchGeneration } from '../../ship/installs/generations.ts';

export function listed({ path, content, sha256, kind, executable }: EmittedFile): ArtifactFile {
  return { path, bytes: content.length, sha256, kind, ...(executable && { mode: 0o755 }) };
}

interface PublishOptions {
  /** Whether a running host reads `source`. It then changes by one rename, and otherwise by one for each file. */
  readonly isLive?: boolean;
  /** What the launchers run from then on. The default is what they ran before. */
  readonly epochRoot?: string;
}

/** Makes `source` hold these files. It changes and removes only what an earlier call put there. */
export function publish(source: string, files: readonly EmittedFile[], options: PublishOptions = {}): void {
  const { epochRoot, published = [] } = readRecord(source) ?? {};
  mkdirSync(source, { recursive: true });
  const owned = new Set(published);
  const present = listInstall(source);
  const altered = new Set(alteredFiles(source, files.map(listed)).map(({ path }) => path));
  const foreign = [...present.keys()].filter((path) => !owned.has(path));
  const blocker = findBlocker(foreign, altered);
  if (blocker) throw notOwned(`${join(source, blocker)} is in the way`, 'Move that file away.');

  const paths = new Set(files.map(({ path }) => path));
  const stage = new Stage(`${source}.stage`);
  const clear = (): void => rmSync(stage.root, { recursive: true, force: true });
  try {
    clear();
    stage.write(files.filter(({ path }) => altered.has(path)));
    // A sync that is cut short must own the files of both builds.
    const both = new Set([...owned, ...paths]);
    if (both.size > owned.size) writeRecord(source, { epochRoot, published: [...both] });
    (options.isLive ? switchGeneration : replaceEach)(source, {
      stage: stage.root,
      incoming: [...altered],
      outgoing: published.filter((path) => present.has(path) && !paths.has(path)),
    });
    writeRecord(source, { epochRoot: options.epochRoot ?? epochRoot, published: [...paths] });
  } finally {
    clear();
  }
}
