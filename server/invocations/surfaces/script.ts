import type { ScriptSurface } from '../../../generated/types.ts';
import type { SurfaceDriver } from './types.ts';
import { unbound } from './unbound.ts';

export const scriptDriver: SurfaceDriver<ScriptSurface> = {
  run: async (run, surface) => unbound(run, surface),
};
