import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Capture, CaptureResponse, SpooledEvent } from '../../../generated/types.ts';
import { validateSpooledEvent } from '../../../generated/validators/spooled-event.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { ensureWorkDirectory, workPath } from '../../base/files/work-directory.ts';
import { tryReadStored } from '../../base/store/files.ts';
import { defineFormat } from '../../base/store/format.ts';
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';
import { epochIdOf, maxSpooledBytes } from '../../runtime/events/spool.ts';
import { runningFolder } from '../receipts/running.ts';

export const captureFormat = defineFormat({ version: 1, validate: validateSpooledEvent });

/** A hook notes that it is running right after it spools, so a file this old without that note gets no receipt. */
const orphanMs = 10_000;
const maxCaptures = 200;
const maxBytes = 32 * 1024 * 1024;
const maxEpochs = 10;

type Kept = Omit<Capture, 'epochRetained'>;

/** The spooled events whose receipts have come, and the epochs that they ran on. Envelopes stay on disk. */
export class CaptureStore {
  readonly #project: Project;
  /** Hooks spool only while it exists. */
  readonly #folder: string;
  /** Oldest first. */
  readonly #kept = new Map<string, { capture: Kept; bytes: number }>();
  #leases: EpochLease[] = [];

  constructor(project: Project) {
    this.#project = project;
    this.#folder = workPath(project.root, 'captures');
  }

  /** Makes the folder, and deletes the events in it that will get no receipt. */
  open(): void {
    const { root } = this.#project;
    if (!existsSync(this.#folder)) {
      ensureWorkDirectory(root);
      mkdirSync(this.#folder, { mode: 0o700 });
    }
    for (const name of readdirSync(this.#folder)) {
      if (this.#kept.has(name.replace(/\.json$/, '')) || existsSync(join(runningFolder(root), name)))
        continue;
      const path = join(this.#folder, name);
      const modified = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - modified > orphanMs) rmSync(path, { recursive: true, force: true });
    }
  }

  add(report: Pick<Capture, 'executionId' | 'startedAt' | 'outcome'>): void {
    const spooled = this.#read(report.executionId);
    if (!spooled || this.#kept.has(report.executionId)) return;
    const { routeId, host, root, envelope } = spooled.event;
    const epochId = epochIdOf(root);
    const capture = { ...report, routeId, host, epochId, hasEnvelope: envelope !== undefined };
    this.#kept.set(report.executionId, { capture, bytes: spooled.bytes });
    let total = [...this.#kept.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    for (const [id, { bytes }] of this.#kept) {
      if (this.#kept.size <= maxCaptures && total <= maxBytes) break;
      total -= bytes;
      this.#kept.delete(id);
      rmSync(join(this.#folder, `${id}.json`), { force: true });
    }
    this.#holdEpochs();
  }

  list(routeId?: string): Capture[] {
    const retained = new Set<string | undefined>(this.#project.epochs().map(({ id }) => id));
    return this.#newestFirst()
      .filter((capture) => !routeId || capture.routeId === routeId)
      .map((capture) => ({ ...capture, epochRetained: retained.has(capture.epochId) }));
  }

  get(executionId: string): CaptureResponse {
    const capture = this.list().find((each) => each.executionId === executionId);
    const spooled = capture && this.#read(executionId);
    if (!spooled) throw new DiagnosticError('AB8270', `No event of the execution ${executionId} is kept.`);
    return { capture, envelope: spooled.event.envelope, hostRoot: spooled.event.hostRoot };
  }

  /** Forgets everything, and takes the folder away so that hooks stop spooling. */
  clear(): void {
    this.#kept.clear();
    this.#holdEpochs();
    // A hook may add a file while the folder is being emptied.
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Undefined for a file that is missing, cut short or of another version. */
  #read(executionId: string): { event: SpooledEvent; bytes: number } | undefined {
    if (!/^[\w-]+$/.test(executionId)) return undefined;
    const path = join(this.#folder, `${executionId}.json`);
    try {
      const bytes = statSync(path).size;
      const event = bytes <= maxSpooledBytes ? tryReadStored(captureFormat, path) : undefined;
      return event && { event, bytes };
    } catch {
      return undefined;
    }
  }

  #newestFirst(): Kept[] {
    return [...this.#kept.values()].map(({ capture }) => capture).reverse();
  }

  /** The new leases are taken first, so that an epoch which is still wanted is never without one. */
  #holdEpochs(): void {
    const wanted = new Set(this.#newestFirst().flatMap(({ epochId }) => epochId ?? []));
    const before = this.#leases;
    this.#leases = [...wanted].slice(0, maxEpochs).flatMap((id) => this.#project.lease(id) ?? []);
    for (const lease of before) lease.release();
  }
}
