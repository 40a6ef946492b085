import type { CliSurface, Manifest } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { runCommand } from './command-run.ts';
import type { SurfaceDriver } from './types.ts';
import { unbound } from './unbound.ts';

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

export const cliDriver: SurfaceDriver<CliSurface> = {
  admit(manifest, routeId, { command }) {
    const own = manifest.routes.cli.find(({ id }) => id === routeId)?.command;
    if (own === command) return;
    if (own === undefined && routeId.startsWith('cli:')) return refuseProjectedId(manifest, routeId);
    const fact = own === undefined ? 'It has none.' : `Its command is "${own}".`;
    const message = `${JSON.stringify(command)} is not the command of ${routeId}. ${fact}`;
    throw new DiagnosticError('AB8253', message, { pointer: '/surface/command' });
  },

  async run(run, surface) {
    const [bin] = run.artifact.manifest.executables.bins;
    if (!bin) return unbound(run, surface);
    const json = JSON.stringify(run.input);
    // Through stdin, since an input can be longer than the system lets one argument be.
    const given = json === '{}' ? [] : ['--input', '-'];
    return runCommand(run, {
      path: bin.path,
      args: [...surface.command.split(' '), ...given, ...(surface.args ?? [])],
      stdin: given.length > 0 ? json : undefined,
    });
  },
};
