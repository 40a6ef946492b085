import type { Manifest, Surface } from '../../../generated/types.ts';
import { diagnostic } from '../../diagnostics/diagnostic.ts';
import { runMcp } from './mcp.ts';
import type { SurfaceResult, SurfaceRun, Target } from './types.ts';

export function findTarget(manifest: Manifest, routeId: string): Target | undefined {
  for (const { name, routes } of manifest.routes.servers) {
    const route = routes.find(({ id }) => id === routeId);
    if (route) return { route, server: name };
  }
  return undefined;
}

/** Runs the one executable that the manifest gives for the surface. No other ever stands in for it. */
export async function runSurface(surface: Surface, run: SurfaceRun): Promise<SurfaceResult> {
  const server = run.artifact.manifest.executables.mcpServers.find(({ name }) => name === run.server);
  if (surface.kind === 'mcp' && server?.launch.worker)
    return runMcp(run, server.launch.worker, server.launch.env);
  const message = `The build has no executable that runs ${run.route.id} on the ${surface.kind} surface.`;
  return { diagnostics: [diagnostic('AB8251', message)] };
}
