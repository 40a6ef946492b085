import type { CheckResult, Expectation, Fixture, Leaf, Manifest } from '../../generated/types.ts';
import { diagnostic, hasErrors } from '../diagnostics/diagnostic.ts';
import { failureDiagnostic } from '../diagnostics/failure.ts';
import { listLeaves } from '../epochs/leaves/index.ts';
import { builtInFixtures } from '../fixtures/built-in.ts';
import { readFixtures } from '../fixtures/catalog.ts';
import { hasTarget, hostNames } from '../hosts/targets.ts';
import type { LocalBuild } from '../invocations/local-build.ts';
import { hostOf } from '../invocations/surface-host.ts';
import { unroutedServerOf } from '../mcp/listing/servers.ts';
import { runDifferences } from './differences.ts';

export type Check = (signal?: AbortSignal) => Promise<CheckResult[]>;

interface FixtureCase extends Pick<CheckResult, 'subject' | 'name' | 'source'> {
  /** A built-in fixture has none: any answer will do that its host accepts. */
  readonly expect?: Expectation;
}

type Finding = Pick<CheckResult, 'status' | 'differences' | 'diagnostics'>;

async function judge(
  build: LocalBuild,
  { subject, name, source, expect }: FixtureCase,
  signal?: AbortSignal,
): Promise<Finding> {
  const run = await build.invoke({ routeId: subject, fixtureId: name }, signal);
  const answered = run.projection.hosts?.flatMap((answer) => answer.diagnostics) ?? [];
  // AB5056 says that the hook failed by its exit code, which is for `expect` to judge.
  const judgesExit = expect !== undefined && run.outcome?.kind === 'process-exit';
  const ofHosts = answered.filter(({ code }) => !judgesExit || code !== 'AB5056');
  const differences = run.outcome && expect ? runDifferences(expect, run) : [];
  if (run.outcome && differences.length === 0 && !hasErrors(ofHosts)) {
    return { status: 'passed', differences, diagnostics: [] };
  }
  const unexpected = diagnostic('AB4810', `${subject} does not give what the fixture expects.`, {
    sourcePath: source,
  });
  const diagnostics = [...(differences.length > 0 ? [unexpected] : []), ...run.diagnostics, ...ofHosts];
  const distinct = new Map(diagnostics.map((each) => [`${each.code} ${each.message}`, each]));
  return { status: 'failed', differences, diagnostics: [...distinct.values()] };
}

function checkOf(build: LocalBuild, fixture: FixtureCase): Check {
  return async (signal) => {
    const began = performance.now();
    const { expect: _expect, ...identity } = fixture;
    const finding = await judge(build, fixture, signal).catch(
      (error: unknown): Finding => ({
        status: 'failed',
        differences: [],
        diagnostics: [failureDiagnostic(error)],
      }),
    );
    return [{ kind: 'fixture', ...identity, ...finding, durationMs: performance.now() - began }];
  };
}

/** Each host's default event for every hook. The others are for tools that the hook may never be sent. */
function builtInCases(root: string, manifest: Manifest): FixtureCase[] {
  return listLeaves(manifest).flatMap((leaf) => {
    const firstByHost = new Map<string, string>();
    for (const { id, surface } of builtInFixtures(root, manifest, leaf)) {
      const host = hostOf(surface);
      if (host && !firstByHost.has(host)) firstByHost.set(host, id);
    }
    return [...firstByHost.values()].map((name) => ({ subject: leaf.key, name }));
  });
}

function reasonToSkip(
  manifest: Manifest,
  routeId: string,
  leaf: Leaf | undefined,
  { surface }: Fixture,
): string | undefined {
  if (unroutedServerOf(manifest, routeId)?.remote) return 'Its server is reached over HTTP.';
  if (leaf?.kind !== 'event') return undefined;
  const host = hostOf(surface);
  if (host && !hasTarget(manifest, host)) return `${hostNames[host]} is not a target.`;
  return leaf.surfaces?.length === 0 ? 'No target runs this hook.' : undefined;
}

export function fixtureChecks(build: LocalBuild, manifest: Manifest): Check[] {
  const leaves = new Map(listLeaves(manifest).map((leaf) => [leaf.key, leaf]));
  const own = readFixtures(build.root, manifest).map(
    ({ routeId, name, path, fixture, diagnostics }): Check => {
      const identity = { subject: routeId ?? 'fixtures', name, source: path };
      const reason = fixture && routeId && reasonToSkip(manifest, routeId, leaves.get(routeId), fixture);
      if (reason) {
        const skipped = { status: 'skipped', reason, durationMs: 0 } as const;
        return async () => [{ kind: 'fixture', ...identity, ...skipped, differences: [], diagnostics: [] }];
      }
      if (fixture) return checkOf(build, { ...identity, expect: fixture.expect ?? {} });
      return async () => [
        {
          kind: 'fixture',
          ...identity,
          status: 'failed',
          durationMs: 0,
          differences: [],
          diagnostics: [...diagnostics],
        },
      ];
    },
  );
  return [...own, ...builtInCases(build.root, manifest).map((each) => checkOf(build, each))];
}
