import type { Host, Surface } from '../../../generated/types.ts';

export function hostOf(surface: Surface | undefined): Host | undefined {
  return surface?.kind === 'event' ? surface.host : undefined;
}
