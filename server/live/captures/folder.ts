import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { SpooledEvent } from '../../../generated/types.ts';
import { validateSpooledEvent } from '../../../generated/validators/spooled-event.ts';
import { ensureWorkDirectory, workPath } from '../../base/files/work-directory.ts';
import { tryReadStored } from '../../base/store/files.ts';
import { defineFormat } from '../../base/store/format.ts';
import { maxSpooledBytes } from '../../runtime/events/spool.ts';
import { runningFolder } from '../receipts/running.ts';

export const captureFormat = defineFormat({
  version: 1,
  validate: validateSpooledEvent,
});

/** A hook says that it runs right after it spools, so a file this old without that word will get no receipt. */
const orphanMs = 10_000;

/** `.agent-bundle/captures`. Hooks spool only while it exists. */
export class SpoolFolder {
  readonly #root: string;
  readonly #path: string;

  constructor(projectRoot: string) {
    this.#root = projectRoot;
    this.#path = workPath(projectRoot, 'captures');
  }

  make(): void {
    if (statSync(this.#path, { throwIfNoEntry: false })) return;
    ensureWorkDirectory(this.#root);
    mkdirSync(this.#path, { mode: 0o700 });
  }

  /** Undefined for a file that is missing, cut short or of another version. */
  read(executionId: string): { event: SpooledEvent; bytes: number } | undefined {
    if (!/^[\w-]+$/.test(executionId)) return undefined;
    const path = join(this.#path, `${executionId}.json`);
    try {
      const bytes = statSync(path).size;
      const event = bytes <= maxSpooledBytes ? tryReadStored(captureFormat, path) : undefined;
      return event && { event, bytes };
    } catch {
      return undefined;
    }
  }

  delete(executionId: string): void {
    rmSync(join(this.#path, `${executionId}.json`), { force: true });
  }

  deleteOrphans(isKept: (executionId: string) => boolean): void {
    for (const name of readdirSync(this.#path)) {
      if (isKept(name.replace(/\.json$/, '')) || existsSync(join(runningFolder(this.#root), name))) continue;
      const path = join(this.#path, name);
      const modified = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - modified > orphanMs) rmSync(path, { recursive: true, force: true });
    }
  }

  remove(): void {
    // A hook may add a file while the folder is being emptied.
    rmSync(this.#path, { recursive: true, force: true, maxRetries: 3 });
  }
}
