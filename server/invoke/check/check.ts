import PQueue from 'p-queue';
import type { CheckResult } from '../../../generated/types.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { unroutedServers } from '../../plugin/leaves/listed-servers.ts';
import type { BuildChoice } from '../invocations/live-source.ts';
import { openLocalBuild } from '../invocations/local-build.ts';
import { runningLimit } from '../invocations/slots.ts';
import { withOwnCopy } from './copy.ts';
import { fixtureChecks } from './fixtures.ts';
import { passed, skipped } from './results.ts';
import { serverChecks } from './servers.ts';

export interface CheckOptions extends BuildChoice {
  /** The folder that holds `fixtures/`. */
  readonly root: string;
  /** Stops the checks. Those that had not begun have no result. */
  readonly signal?: AbortSignal;
}

/** Runs every fixture against an artifact, each with a fresh state, and probes its servers. */
export function checkArtifact(artifact: Artifact, options: CheckOptions): Promise<CheckResult[]> {
  return withOwnCopy(artifact, (copy) => checkCopy(copy, options));
}

async function checkCopy(artifact: Artifact, { root, signal }: CheckOptions): Promise<CheckResult[]> {
  const build = await openLocalBuild({ root, artifact, disposableState: 'run' });
  try {
    const stopListing = (): void => void build.listings.close();
    signal?.addEventListener('abort', stopListing);
    const started = signal?.aborted ? [] : unroutedServers(artifact.manifest).filter(({ launch }) => launch);
    await Promise.all(started.map(({ name }) => build.listings.list(name)));
    signal?.removeEventListener('abort', stopListing);
    const listed = build.listings.extend(artifact.manifest);
    const checks = [...serverChecks(build, artifact), ...fixtureChecks(build, listed)];
    const queue = new PQueue({ concurrency: runningLimit });
    const results = await queue.addAll(
      checks.map((check) => async () => (signal?.aborted ? [] : check(signal))),
    );
    return results.flat();
  } finally {
    await build.close();
  }
}

/** Builds the project into a temporary folder, and checks that. A plain plugin is checked despite its errors. */
export async function checkProject(options: CheckOptions): Promise<CheckResult[]> {
  const began = performance.now();
  const build = await openLocalBuild(options);
  try {
    const { artifact, diagnostics } = build;
    const durationMs = performance.now() - began;
    const errors = diagnostics.filter(({ severity }) => !artifact || severity === 'error');
    const built: CheckResult = { kind: 'build', subject: 'plugin', name: 'builds', ...passed, durationMs };
    const ofBuild: CheckResult[] =
      artifact && errors.length === 0 ? [] : [{ ...built, status: 'failed', diagnostics: errors }];
    const unchecked = { kind: 'unchecked', subject: 'marketplace', name: 'is not run', durationMs } as const;
    const ofNeighbours = diagnostics
      .filter(({ code }) => code === 'AB5010')
      .map(({ message }) => ({ ...unchecked, ...skipped(message) }));
    return [...ofBuild, ...(artifact ? await checkArtifact(artifact, options) : []), ...ofNeighbours];
  } finally {
    await build.close();
  }
}
