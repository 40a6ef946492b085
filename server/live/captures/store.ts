import type { Capture, CaptureResponse } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';
import { epochIdOf } from '../../runtime/events/spool.ts';
import { SpoolFolder } from './folder.ts';

const maxCaptures = 200;
const maxBytes = 32 * 1024 * 1024;
const maxEpochs = 10;

type Kept = Omit<Capture, 'epochRetained'>;

/** The spooled events whose receipts have come, and the epochs that they ran on. Envelopes stay on disk. */
export class CaptureStore {
  readonly #project: Project;
  readonly #folder: SpoolFolder;
  /** Oldest first. */
  readonly #kept = new Map<string, { capture: Kept; bytes: number }>();
  readonly #leases = new Map<string, EpochLease>();

  constructor(project: Project) {
    this.#project = project;
    this.#folder = new SpoolFolder(project.root);
  }

  open(): void {
    this.#folder.make();
    this.#folder.deleteOrphans((id) => this.#kept.has(id));
  }

  add(report: Pick<Capture, 'executionId' | 'startedAt' | 'outcome'>): void {
    const spooled = this.#folder.read(report.executionId);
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
      this.#folder.delete(id);
    }
    this.#holdEpochs();
  }

  list(routeId?: string): Capture[] {
    return this.#described(this.#newestFirst().filter((each) => !routeId || each.routeId === routeId));
  }

  get(executionId: string): CaptureResponse {
    const kept = this.#kept.get(executionId);
    const [capture] = this.#described(kept ? [kept.capture] : []);
    const spooled = capture && this.#folder.read(executionId);
    if (!spooled) throw new DiagnosticError('AB8270', `No event of the execution ${executionId} is kept.`);
    return { capture, envelope: spooled.event.envelope, hostRoot: spooled.event.hostRoot };
  }

  /** Forgets everything, and takes the folder away so that hooks stop spooling. */
  clear(): void {
    this.#kept.clear();
    this.#holdEpochs();
    this.#folder.remove();
  }

  #newestFirst(): Kept[] {
    return [...this.#kept.values()].map(({ capture }) => capture).reverse();
  }

  #described(captures: Kept[]): Capture[] {
    const retained = new Set<string | undefined>(this.#project.epochs().map(({ id }) => id));
    return captures.map((capture) => ({ ...capture, epochRetained: retained.has(capture.epochId) }));
  }

  #holdEpochs(): void {
    const wanted = [...new Set(this.#newestFirst().flatMap(({ epochId }) => epochId ?? []))].slice(
      0,
      maxEpochs,
    );
    for (const id of wanted) {
      const lease = this.#leases.get(id) ?? this.#project.lease(id);
      if (lease) this.#leases.set(id, lease);
    }
    for (const [id, lease] of this.#leases) {
      if (wanted.includes(id)) continue;
      this.#leases.delete(id);
      lease.release();
    }
  }
}
