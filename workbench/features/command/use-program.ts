import type { CliRoute, RouteId, Surface } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';

export interface Program {
  /** The words that start it from the plugin's root. */
  words: string[];
  /** Absent for a script. */
  command?: CliRoute;
}

/** The route's command or script, from the manifest. */
export function useProgram(routeId: RouteId, surfaces: Surface[]): { program?: Program; isLoading: boolean } {
  const enabled = surfaces.some(({ kind }) => kind === 'cli' || kind === 'script');
  const { data, isLoading } = useConnection().api.useQuery('get', '/api/routes/manifest', {}, { enabled });
  if (!data) return { isLoading };
  const { routes, executables } = data.manifest;
  const command = routes.cli.find(({ id }) => id === routeId);
  const [bin] = executables.bins;
  if (command && bin)
    return { isLoading, program: { command, words: [bin.name, ...command.command.split(' ')] } };
  const script = executables.scripts.find((each) => each.routeId === routeId);
  return { isLoading, program: script && { words: [...(script.interpreter ?? ['node']), script.path] } };
}
