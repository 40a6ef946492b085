import type { CliSurface } from '../../../generated/types.ts';
import type { SurfaceDriver } from './types.ts';
import { unbound } from './unbound.ts';

export const cliDriver: SurfaceDriver<CliSurface> = { run: async (run, surface) => unbound(run, surface) };
