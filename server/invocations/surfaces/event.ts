import type { EventSurface } from '../../../generated/types.ts';
import type { SurfaceDriver } from './types.ts';
import { unbound } from './unbound.ts';

export const eventDriver: SurfaceDriver<EventSurface> = {
  run: async (run, surface) => unbound(run, surface),
};
