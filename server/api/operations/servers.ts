import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function serverHandlers({ invocations: { listings } }: Services): ServerHandlers<'Servers'> {
  return {
    getServerListing: ({ params }) => ({ listing: listings.get(params.serverName) }),
    listServer: async ({ params }) => ({ listing: await listings.list(params.serverName) }),
  };
}
