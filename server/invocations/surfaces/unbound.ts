import type { Surface } from '../../../generated/types.ts';
import { diagnostic } from '../../diagnostics/diagnostic.ts';
import { hostLayouts } from '../../hosts/layouts.ts';
import { hostNames } from '../../hosts/targets.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

/** The end of a run for which the manifest has no executable. */
export function unbound({ route, artifact }: SurfaceRun, surface: Surface): SurfaceResult {
  const { origin, projections } = artifact.manifest;
  const asked = surface.kind === 'event' ? surface.host : undefined;
  if (origin === 'native' && asked && !projections.some(({ host }) => host === asked)) {
    const message = `The plugin is not read for ${hostNames[asked]}.`;
    const recovery = `Add ${hostLayouts[asked].manifest}, or run \`agent-bundle dev --target ${asked}\`.`;
    return { diagnostics: [diagnostic('AB8251', message, { recovery })] };
  }
  const host = surface.kind === 'event' && surface.host ? ` for ${surface.host}` : '';
  const message = `The build has no executable that runs ${route.id} on the ${surface.kind} surface${host}.`;
  return { diagnostics: [diagnostic('AB8251', message)] };
}
