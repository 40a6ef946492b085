import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Diagnostic, Epoch, Manifest } from '../../../generated/types.ts';
import { sha256 } from '../../base/files/digest.ts';
import { manifestName } from '../../base/files/work-directory.ts';
import { Stage } from '../../plugin/artifact/stage.ts';
import type { EpochLease, StoredEpoch } from '../../plugin/artifact/types.ts';
import type { CompiledPlugin } from '../types.ts';

const keptEpochs = 5;

interface Slot {
  readonly stored: StoredEpoch;
  readonly stage: Stage;
  leases: number;
}

/** For each target, a digest of its own documents and of all that the targets share. */
function targetDigests({ files, projections }: Manifest): Record<string, string> {
  const documents = new Set(projections.flatMap((projection) => projection.documents));
  const digest = (wanted: (path: string) => boolean): string =>
    sha256(files.map((file) => (wanted(file.path) ? `${file.sha256} ${file.path}\n` : '')).join(''));
  const shared = digest((path) => !documents.has(path));
  return Object.fromEntries(
    projections.map((own) => [own.host, sha256(shared + digest((path) => own.documents.includes(path)))]),
  );
}

/** The published epochs of one process: their folders, their leases and their retirement. */
export class EpochStore {
  readonly #directory: string;
  /** Oldest first. */
  #slots: Slot[] = [];
  readonly #removals = new Set<Promise<void>>();

  /** `directory` belongs to this store, so whatever an earlier process left there is removed. */
  constructor(directory: string) {
    this.#directory = directory;
    for (const name of existsSync(directory) ? readdirSync(directory) : [])
      this.#remove(join(directory, name));
  }

  get active(): StoredEpoch | undefined {
    return this.#slots.at(-1)?.stored;
  }

  /** Newest first. */
  get epochs(): Epoch[] {
    return this.#slots.map(({ stored }) => stored.epoch).reverse();
  }

  stage(): Stage {
    const root = join(this.#directory, `.stage-${randomBytes(4).toString('hex')}`);
    return new Stage(root, { readOnly: true, previous: this.#slots.at(-1)?.stage });
  }

  discard(stage: Stage): void {
    this.#remove(stage.root);
  }

  /** Whether the active epoch is this very build, and all of it is still on disk. */
  holds({ manifestDigest }: CompiledPlugin): boolean {
    const { active } = this;
    if (active?.manifestDigest !== manifestDigest) return false;
    const paths = [manifestName, ...active.manifest.files.map(({ path }) => path)];
    return paths.every((path) => existsSync(join(active.root, path)));
  }

  publish(stage: Stage, contents: CompiledPlugin, diagnostics: Diagnostic[]): StoredEpoch {
    const { manifest, manifestDigest, dev } = contents;
    const id = `ep_${Date.now().toString(36)}${randomBytes(2).toString('hex')}`;
    stage.write(contents.files);
    stage.moveTo(join(this.#directory, id));
    const epoch: Epoch = {
      id,
      createdAt: new Date().toISOString(),
      projectRevision: manifest.compiler.project.revision,
      configDigest: manifest.compiler.project.configDigest,
      modelDigest: manifest.routes.digest,
      targetDigests: targetDigests(manifest),
      manifestPath: `.agent-bundle/epochs/${id}/${manifestName}`,
      ...(manifest.userConfig && { userConfig: manifest.userConfig }),
      diagnostics,
    };
    const stored = { epoch, root: stage.root, manifest, manifestDigest, dev };
    this.#slots.push({ stored, stage, leases: 0 });
    this.#retire();
    return stored;
  }

  lease(epochId = this.active?.epoch.id): EpochLease | undefined {
    const slot = this.#slots.find(({ stored }) => stored.epoch.id === epochId);
    if (!slot) return undefined;
    slot.leases += 1;
    let held = true;
    const release = (): void => {
      if (!held) return;
      held = false;
      slot.leases -= 1;
      this.#retire();
    };
    return { ...slot.stored, release };
  }

  async close(): Promise<void> {
    // Files that git ignores may be private, and were copied only for this server's runs.
    for (const { root, manifest } of this.#slots.map(({ stored }) => stored))
      for (const { path } of manifest.files.filter(({ ignored }) => ignored))
        this.#remove(join(root, path), false);
    await Promise.all(this.#removals);
  }

  #retire(): void {
    const retired = this.#slots.slice(0, -keptEpochs).filter(({ leases }) => leases === 0);
    this.#slots = this.#slots.filter((slot) => !retired.includes(slot));
    for (const { stored } of retired) this.#remove(stored.root);
  }

  /** Renames an epoch before its removal, so that a kill leaves no half of one under its name. */
  #setAside(path: string): string {
    if (!basename(path).startsWith('ep_')) return path;
    const aside = join(this.#directory, `.retired-${basename(path)}`);
    try {
      renameSync(path, aside);
      return aside;
    } catch {
      // It has gone already, or Windows holds a file in it open.
      return path;
    }
  }

  #remove(path: string, isEpoch = true): void {
    const target = isEpoch ? this.#setAside(path) : path;
    const removal: Promise<void> = rm(target, { recursive: true, force: true, maxRetries: 3 })
      // What cannot go now goes at the next start.
      .catch(() => undefined)
      .finally(() => this.#removals.delete(removal));
    this.#removals.add(removal);
  }
}
