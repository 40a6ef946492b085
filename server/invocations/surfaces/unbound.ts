import type { Surface } from '../../../generated/types.ts';
import { diagnostic } from '../../diagnostics/diagnostic.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

/** The end of a run for which the manifest has no executable. */
export function unbound({ route }: SurfaceRun, surface: Surface): SurfaceResult {
  const host = surface.kind === 'event' && surface.host ? ` for ${surface.host}` : '';
  const message = `The build has no executable that runs ${route.id} on the ${surface.kind} surface${host}.`;
  return { diagnostics: [diagnostic('AB8251', message)] };
}
