import type { ServersHandlers } from '../../../generated/handlers.ts';
import type { Services } from './services.ts';

export function serverHandlers({ invocations: { listings } }: Services): ServersHandlers {
  return {
    getServerListing: ({ params }) => ({ status: 200, body: { listing: listings.get(params.serverName) } }),
    listServer: async ({ params }) => ({
      status: 200,
      body: { listing: await listings.list(params.serverName) },
    }),
  };
}
