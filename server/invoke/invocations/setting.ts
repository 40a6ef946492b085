import { hostIds } from '../../../generated/host-ids.ts';
import type { Fixture, Invocation, Manifest, Surface, Workspace } from '../../../generated/types.ts';
import { fields, isObject } from '../../base/json.ts';
import { hasTarget } from '../../hosts/wire/index.ts';
import { hostOf } from '../../plugin/artifact/surface-host.ts';
import { movedInto } from '../../plugin/hooks/stage.ts';
import { eventFiles, type WorkspaceChoice } from '../../plugin/workspace.ts';
import { meetsFixture, runDifferences } from '../fixtures/differences.ts';
import { matchesText, placeFixture, versionOf } from '../fixtures/placeholders.ts';
import type { Admitted } from './admission.ts';

/** Where a fixture runs, whoever runs it. An empty fixture gives the place of a run that names none. */
export function fixtureWorkspace(
  { files, workspace }: Fixture,
  { origin }: Manifest,
  root: string,
  isEvent: boolean,
): WorkspaceChoice {
  const source = workspace ?? (files || origin === 'native' ? 'scratch' : 'project');
  return source === 'project'
    ? { source, path: root }
    : { source, files: files ?? (isEvent ? eventFiles : {}) };
}

/** What an admitted request is run with, now that its folder is known. */
export function placedRequest(
  { running, target, input, fixture = {}, isWholeFixture }: Admitted,
  { source, path }: Workspace,
  root: string,
): { input: unknown; surface: Surface } {
  const placed = placeFixture(fixture, { project: root, workspace: path });
  const surface = (isWholeFixture && placed.surface) || running.surface;
  const given = placed.input ?? input;
  const isMoved = source === 'scratch' && target.route.kind === 'event-route' && isObject(given);
  return { surface, input: isMoved ? movedInto(path, hostOf(surface), given) : given };
}

/** How a run stands against the fixture that it was made from. */
export function fixtureVerdict(
  { fixture, isWholeFixture, lease }: Admitted,
  run: Invocation,
  root: string,
): Pick<Invocation, 'fixtureStatus' | 'differences'> | undefined {
  if (!fixture || !isWholeFixture || !run.workspace || run.status === 'cancelled') return undefined;
  const { expect = {} } = placeFixture(fixture, { project: root, workspace: run.workspace.path });
  // A hook that was not run proves nothing, unless the fixture is about whether it fires.
  const isIdle = run.projection.hosts?.some(({ handler }) => handler?.fires === false);
  if (isIdle && ![expect.result, expect.value].some((each) => 'fires' in fields(each)))
    return { fixtureStatus: 'failed', differences: [] };
  const sameText = versionOf(fixture) === 1 ? undefined : matchesText;
  const hosts = hostIds.filter((host) => hasTarget(lease.manifest, host));
  const differences = run.outcome ? runDifferences(expect, run, hosts, sameText) : [];
  return { fixtureStatus: meetsFixture(run, differences) ? 'passed' : 'failed', differences };
}
