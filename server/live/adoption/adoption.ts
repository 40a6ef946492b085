import type { AdoptionStatus, Diagnostic } from '../../../generated/types.ts';
import { diagnostic, errorMessage, failureDiagnostic, hasErrors } from '../../base/diagnostics/diagnostic.ts';
import type { Recorder } from '../../base/trace/recorder.ts';
import { describeFailures, ranNothing } from '../../invoke/check/results.ts';
import type { ProjectFixtures } from '../../invoke/invocations/project-fixtures.ts';
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';

export interface Adoption {
  status(): AdoptionStatus;
  /** Leases the epoch that hosts are given: the newest one that passed the contract gate. */
  lease(): EpochLease | undefined;
  /** Calls the listener after each adoption, until the returned function is called. */
  onAdopted(listener: () => void): () => void;
  /** Resolves when no build or gate is running or due. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

interface Deps {
  readonly project: Project;
  readonly fixtures: ProjectFixtures;
  readonly recorder: Recorder;
}

/** One AB7211 for each check that fails, which keeps the epoch from hosts. Never rejects. */
async function runGate(lease: EpochLease, root: string, signal: AbortSignal): Promise<Diagnostic[]> {
  try {
    const { checkArtifact } = await import('../../invoke/check/check.ts');
    const results = await checkArtifact(lease, { root, signal });
    if (!ranNothing(results)) return describeFailures('AB7211', results);
    const message = 'The gate found nothing to run, so hosts get this build unchecked.';
    return [diagnostic('AB4813', message, { severity: 'warning', recovery: 'Save a fixture for a route.' })];
  } catch (error) {
    return [diagnostic('AB7211', `The checks could not run: ${failureDiagnostic(error).message}`)];
  }
}

export function openAdoption({ project, fixtures, recorder: { events, reporter } }: Deps): Adoption {
  const listeners = new Set<() => void>();
  let isClosing = false;
  let status: AdoptionStatus = { state: 'off', diagnostics: [] };
  let adopted: EpochLease | undefined;
  let check: AbortController | undefined;
  let checks = Promise.resolve();

  function announce(state: AdoptionStatus['state'], epochId: string, diagnostics: Diagnostic[] = []): void {
    status = { state, epochId, adoptedEpochId: adopted?.epoch.id, diagnostics };
    reporter.event({ type: 'dev.contract.status', epochId, payload: status });
  }

  function adopt(epochId: string, state: 'off' | 'passed', warnings?: Diagnostic[]): void {
    const before = adopted;
    adopted = project.lease(epochId);
    before?.release();
    announce(state, epochId, warnings);
    if (before?.epoch.id === epochId) return;
    for (const listener of [...listeners]) {
      try {
        listener();
      } catch (error) {
        const summary = errorMessage(error);
        reporter.log({ producer: 'project', kind: 'adoption.failed', level: 'error', summary });
      }
    }
  }

  function refuse(epochId: string, diagnostics: Diagnostic[], durationMs: number): void {
    announce('failed', epochId, diagnostics);
    const kept = adopted ? `Hosts keep ${adopted.epoch.id}.` : 'Hosts have no build yet.';
    reporter.trace({
      source: 'diagnostic',
      kind: 'diagnostic.contract.failed',
      summary: `AB7211 ${epochId} failed the contract gate. ${kept}`,
      status: 'error',
      durationMs,
      correlation: { epochId },
      details: { failures: diagnostics.map(({ message }) => message) },
      href: '/problems',
    });
  }

  async function judge(candidate: EpochLease, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const began = performance.now();
    const diagnostics = await runGate(candidate, project.root, signal);
    // A check that was cut short has few failures or none, which proves nothing.
    if (signal.aborted) return;
    if (!hasErrors(diagnostics)) adopt(candidate.epoch.id, 'passed', diagnostics);
    else refuse(candidate.epoch.id, diagnostics, performance.now() - began);
  }

  function consider({ again = false } = {}): void {
    const candidate = isClosing ? undefined : project.lease();
    if (!candidate) return;
    const { epoch, dev } = candidate;
    const due = epoch.id !== status.epochId || (again && dev.contracts);
    if (due) check?.abort();
    if (due && dev.contracts) {
      check = new AbortController();
      const { signal } = check;
      // Fixtures are watched only once they have been read, and there may be no open page to read them.
      fixtures.application();
      announce('checking', epoch.id);
      checks = checks.then(() => judge(candidate, signal)).finally(candidate.release);
      return;
    }
    if (due) adopt(epoch.id, 'off');
    candidate.release();
  }

  const following = events.subscribe(({ type }) => {
    if (type === 'artifact.available') consider();
    else if (type === 'fixtures.changed' || type === 'replay.gap') consider({ again: true });
  });

  return {
    status: () => status,
    lease: () => adopted && project.lease(adopted.epoch.id),
    onAdopted(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async settled() {
      let awaited: Promise<void>;
      do {
        awaited = checks;
        await awaited;
        await project.settled();
        consider();
      } while (awaited !== checks);
    },
    async close() {
      isClosing = true;
      check?.abort();
      await Promise.all([following.close(), checks]);
      adopted?.release();
      adopted = undefined;
    },
  };
}
