import { join } from 'shlex';
import type { InvocationRequest, InvocationSummary } from '../../../client/browser.ts';
import { commandLine } from '../../shared/connection/server.ts';
import { hostOf, wordsOf } from './choices.ts';

/** Only a built-in fixture has a slash in its id. */
const projectFixtureOf = ({ fixtureId }: InvocationSummary): string | undefined =>
  fixtureId?.includes('/') ? undefined : fixtureId;

/** The request that repeats a run, in the same folder. A project fixture is named, for its files and its state. */
export function requestOf(run: InvocationSummary): InvocationRequest {
  const { routeId, surface, input, fixtureStatus, workspace, seed, answers, can } = run;
  const fixtureId = projectFixtureOf(run);
  if (fixtureStatus) return { routeId, fixtureId };
  return {
    routeId,
    surface:
      surface.kind === 'event' ? { kind: 'event', host: surface.host, together: surface.together } : surface,
    ...(fixtureId ? { fixtureId } : { input }),
    ...(workspace?.id && { workspaceId: workspace.id }),
    ...(seed !== undefined && { state: seed }),
    ...(answers && { answers }),
    ...(can && { can }),
  };
}

/** The same run, with all the hooks that fire for its envelope. One that names only a fixture takes that one's host. */
export function together<Run extends Pick<InvocationRequest, 'surface'>>(run: Run): Run {
  return { ...run, surface: { kind: 'event', host: hostOf(run.surface), together: true } };
}

/** A build came between the request and its run. */
export const superseded = 'AB8239';

/** The source does not build, and the request did not ask for the last good build. */
export const unbuilt = 'AB8257';

/** Whether a run says nothing about its build, and so is no ground for a comparison. */
export const isCutShort = ({ status, diagnostics }: InvocationSummary): boolean =>
  status === 'cancelled' || diagnostics.some(({ code }) => code === superseded);

/** In characters. Linux takes 128 KiB in one argument. */
const maxInlineInput = 8000;

/** The line for a POSIX shell that repeats a run from the project's folder. */
export function shellCommand(run: InvocationSummary): string {
  const { routeId, kind, surface, input, workspace, fixtureStatus, seed, answers = [] } = run;
  const fixtureId = projectFixtureOf(run);
  if (fixtureStatus && fixtureId) return commandLine(join(['invoke', routeId, '--fixture', fixtureId]));
  const host = hostOf(surface);
  const args = wordsOf(surface) ?? [];
  const json = JSON.stringify(input ?? null);
  const isLong = !fixtureId && json.length > maxInlineInput;
  // An event without input would get its default fixture.
  const isDefault = json === '{}' && kind !== 'event-route';
  const inputWords = isLong ? ['--input-file', '-'] : isDefault ? [] : ['--input', json];
  const words = join([
    'invoke',
    routeId,
    ...(workspace?.id ? ['--workspace', workspace.path] : []),
    ...(host ? ['--host', host] : surface.kind === 'mcp' ? [] : ['--surface', surface.kind]),
    ...(surface.kind === 'event' && surface.together ? ['--together'] : []),
    ...(fixtureId ? ['--fixture', fixtureId] : inputWords),
    ...(seed === undefined ? [] : ['--state', JSON.stringify(seed)]),
    ...answers.flatMap((answer) => [
      '--answer',
      typeof answer === 'string' ? answer : JSON.stringify(answer),
    ]),
    ...(args.length > 0 ? ['--', ...args] : []),
  ]);
  const line = commandLine(words);
  return isLong ? `${line} <<'JSON'\n${json}\nJSON` : line;
}
