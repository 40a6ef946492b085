import type { HostsHandlers } from '../../../generated/handlers.ts';
import type { Discovery } from '../../live/discovery/discovery.ts';
import type { Services } from './services.ts';

export function hostHandlers(services: Services): HostsHandlers {
  let loading: Promise<Discovery> | undefined;
  function discovery(): Promise<Discovery> {
    loading ??= import('../../live/discovery/discovery.ts').then((loaded) =>
      loaded.createDiscovery(services, process.env),
    );
    return loading;
  }
  return {
    getAdoption: () => ({ status: 200, body: { adoption: services.adoption.status() } }),
    discoverHosts: async () => ({ status: 200, body: { hosts: await (await discovery()).hosts() } }),
    tryHandshake: async ({ params }) => ({
      status: 200,
      body: { handshake: await (await discovery()).handshake(params.host) },
    }),
  };
}
