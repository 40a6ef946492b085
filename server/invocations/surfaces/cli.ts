import type { CliSurface, Manifest } from '../../../generated/types.ts';
import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import { runCommand } from './command-run.ts';
import type { SurfaceDriver } from './types.ts';
import { unbound } from './unbound.ts';

/** The refusal of a `cli:` id that spells a tool's projection, which has no id of its own. */
export function projectedIdRefusal({ routes }: Manifest, routeId: string): DiagnosticError | undefined {
  const route = routes.cli.find(({ command }) => `cli:${command.replaceAll(' ', '/')}` === routeId);
  if (route?.kind !== 'tool') return undefined;
  const surface = JSON.stringify({ kind: 'cli', command: route.command });
  return new DiagnosticError(
    'AB8254',
    `${routeId} is a projection. Invoke ${route.id} with the surface ${surface}.`,
  );
}

export const cliDriver: SurfaceDriver<CliSurface> = {
  admit({ routes }, routeId, { command }) {
    const own = routes.cli.find(({ id }) => id === routeId)?.command;
    if (own === command) return;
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
