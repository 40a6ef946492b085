import type { Diagnostic, McpRoute } from '../../../../generated/types.ts';
import { listedApps } from '../../../plugin/leaves/listed-apps.ts';
import { checkTools } from '../../../plugin/rules/servers/tools.ts';
import { placeOfServer } from '../../../plugin/servers/places.ts';
import { connectOnce, type OneShotOptions } from '../one-shot.ts';
import { listRoutes } from './routes.ts';

interface Listed {
  readonly protocolVersion: string;
  readonly routes: McpRoute[];
  readonly diagnostics: Diagnostic[];
}

/** Asks a server what it offers, and finds what a host would mind. `onListed` need not wait for it to end. */
export async function listServer(
  options: OneShotOptions,
  onListed?: (listed: Listed) => void,
): Promise<Partial<Listed> & Pick<Listed, 'diagnostics'>> {
  const { artifact, server } = options;
  const { value, diagnostics } = await connectOnce(
    { watchesExit: true, ...options },
    async (client, greeting) => {
      const routes = await listRoutes(client, greeting, server);
      const place = placeOfServer(artifact, server);
      const found = checkTools(artifact.manifest.application.name, server, routes, () => place);
      const listed = { protocolVersion: greeting.protocolVersion, routes, diagnostics: found };
      onListed?.(listed);
      const uris = listedApps(server.name, routes).map(({ uri }) => uri);
      if (uris.length === 0) return listed;
      const { checkServedApps } = await import('./served-apps.ts');
      return { ...listed, diagnostics: [...found, ...(await checkServedApps(client, uris, place))] };
    },
  );
  return { ...value, diagnostics: [...diagnostics, ...(value?.diagnostics ?? [])] };
}
