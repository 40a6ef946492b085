import type { Surface } from '../../../generated/types.ts';
import { diagnostic } from '../../diagnostics/diagnostic.ts';
import { listLeaves } from '../../epochs/leaves/index.ts';
import { hostLayouts } from '../../hosts/layouts.ts';
import { hostNames } from '../../hosts/targets.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

function describe(surface: Surface): string {
  const host = surface.kind === 'event' && surface.host ? ` for ${surface.host}` : '';
  return `the ${surface.kind} surface${host}`;
}

/** The end of a run for which the manifest has no executable. */
export function unbound({ route, artifact }: SurfaceRun, surface: Surface): SurfaceResult {
  const { origin, projections } = artifact.manifest;
  const asked = surface.kind === 'event' ? surface.host : undefined;
  if (asked && !projections.some(({ host }) => host === asked)) {
    const [verb, addition] =
      origin === 'native' ? ['read', hostLayouts[asked].manifest] : ['built', `${asked} to \`targets\``];
    const message = `The plugin is not ${verb} for ${hostNames[asked]}.`;
    const recovery = `Add ${addition}, or run \`agent-bundle dev --target ${asked}\`.`;
    return { diagnostics: [diagnostic('AB8251', message, { recovery })] };
  }
  const message = `The build has no executable that runs ${route.id} on ${describe(surface)}.`;
  const { surfaces = [] } = listLeaves(artifact.manifest).find(({ key }) => key === route.id) ?? {};
  const recovery =
    surfaces.length > 0
      ? `Run it on ${surfaces.map(describe).join(' or ')}.`
      : 'Select a target that runs it. `agent-bundle inspect` says why these do not.';
  return { diagnostics: [diagnostic('AB8251', message, { recovery })] };
}
