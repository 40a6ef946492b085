import type { Manifest, Surface } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { hooksOf } from '../../../plugin/hooks/hooks.ts';
import { resolveLaunch } from '../../../runtime/mcp/launch.ts';
import { runCli, runScript } from './command.ts';
import { unbound } from './failures.ts';
import { runMcp } from './mcp.ts';
import { withModelResults } from './mcp-model.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

/** A tool's projection has no `cli:` id. Any other unknown id is left to be refused as one. */
function refuseProjectedId({ routes }: Manifest, routeId: string): void {
  const route = routes.cli.find(({ command }) => `cli:${command.replaceAll(' ', '/')}` === routeId);
  if (route?.kind !== 'tool') return;
  const surface = JSON.stringify({ kind: 'cli', command: route.command });
  throw new DiagnosticError(
    'AB8254',
    `${routeId} is a projection. Invoke ${route.id} with the surface ${surface}.`,
  );
}

function admitCommand(manifest: Manifest, routeId: string, command: string): void {
  const own = manifest.routes.cli.find(({ id }) => id === routeId)?.command;
  if (own === command) return;
  if (own === undefined && routeId.startsWith('cli:')) {
    refuseProjectedId(manifest, routeId);
    return;
  }
  const fact = own === undefined ? 'It has none.' : `Its command is "${own}".`;
  const message = `${JSON.stringify(command)} is not the command of ${routeId}. ${fact}`;
  throw new DiagnosticError('AB8253', message, { pointer: '/surface/command' });
}

function admitWithoutHost(manifest: Manifest, routeId: string): void {
  const hosts = hooksOf(manifest, routeId).map(({ host }) => host);
  const isRendered = manifest.routes.events.some(({ id, execution }) => id === routeId && execution.entry);
  if (isRendered || hosts.length === 0) return;
  throw new DiagnosticError(
    'AB8255',
    `${routeId} runs on a host's envelope. Name one of ${hosts.join(', ')}.`,
  );
}

/** Throws the refusal of a request that must not start. */
export function admitSurface(manifest: Manifest, routeId: string, surface: Surface): void {
  if (surface.kind === 'event' && !surface.host) admitWithoutHost(manifest, routeId);
  if (surface.kind === 'cli') admitCommand(manifest, routeId, surface.command);
}

/** Runs the one executable that the manifest gives for the surface. No other ever stands in for it. */
export async function runSurface(surface: Surface, run: SurfaceRun): Promise<SurfaceResult> {
  if (surface.kind === 'unit-render') return (await import('./unit-render.ts')).runUnitRender(run, surface);
  if (surface.kind === 'event') return (await import('./event.ts')).runEvent(run, surface);
  if (surface.kind === 'cli') return runCli(run, surface);
  if (surface.kind === 'script') return runScript(run, surface);
  const { host, artifact } = run;
  const { executables, routes } = artifact.manifest;
  const found = executables.mcpServers.find(
    ({ name, hosts }) => name === run.server && (!host || hosts.includes(host)),
  );
  if (found?.launch?.worker) {
    const { env } = resolveLaunch(found.launch, artifact.root, process.env);
    return withModelResults(run, await runMcp(run, found.launch.worker, env));
  }
  const listed = routes.servers
    .find(({ name }) => name === run.server)
    ?.routes.find(({ id }) => id === run.route.id);
  if (!found?.source || !listed) return unbound(run, surface);
  const server = host ? { ...found, hosts: [host] } : found;
  return withModelResults(run, await (await import('./listed.ts')).runListed(run, server, listed));
}
