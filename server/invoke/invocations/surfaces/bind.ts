import type { Manifest, Surface } from '../../../../generated/types.ts';
import { resolveLaunch } from '../../../runtime/mcp/launch.ts';
import { cliDriver } from './cli.ts';
import { eventDriver } from './event.ts';
import { runMcp } from './mcp.ts';
import { withModelResults } from './mcp-model.ts';
import { scriptDriver } from './script.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';
import { unbound } from './unbound.ts';

export function admitSurface(manifest: Manifest, routeId: string, surface: Surface): void {
  if (surface.kind === 'event') eventDriver.admit?.(manifest, routeId, surface);
  if (surface.kind === 'cli') cliDriver.admit?.(manifest, routeId, surface);
}

export async function runSurface(surface: Surface, run: SurfaceRun): Promise<SurfaceResult> {
  if (surface.kind === 'unit-render') return (await import('./unit-render.ts')).runUnitRender(run, surface);
  if (surface.kind === 'event') return eventDriver.run(run, surface);
  if (surface.kind === 'cli') return cliDriver.run(run, surface);
  if (surface.kind === 'script') return scriptDriver.run(run, surface);
  const { host } = run;
  const found = run.artifact.manifest.executables.mcpServers.find(
    ({ name, hosts }) => name === run.server && (!host || hosts.includes(host)),
  );
  const server = found && host ? { ...found, hosts: [host] } : found;
  if (surface.kind === 'mcp' && server?.launch?.worker)
    return withModelResults(
      run,
      await runMcp(
        run,
        server.launch.worker,
        resolveLaunch(server.launch, run.artifact.root, process.env).env,
      ),
    );
  const routes = run.artifact.manifest.routes.servers.find(({ name }) => name === run.server)?.routes;
  const listed = routes?.find(({ id }) => id === run.route.id);
  if (surface.kind === 'mcp' && server && listed && !server.launch?.worker && server.source)
    return withModelResults(run, await (await import('./listed.ts')).runListed(run, server, listed));
  return unbound(run, surface);
}
