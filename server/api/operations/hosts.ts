import type { Discovery } from '../../live/discovery/discovery.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function hostHandlers(services: Services): ServerHandlers<'Hosts'> {
  let loading: Promise<Discovery> | undefined;
  function discovery(): Promise<Discovery> {
    loading ??= import('../../live/discovery/discovery.ts').then((loaded) =>
      loaded.createDiscovery(services, process.env),
    );
    return loading;
  }
  return {
    getAdoption: () => ({ adoption: services.adoption.status() }),
    discoverHosts: async () => ({ hosts: await (await discovery()).hosts() }),
    tryHandshake: async ({ params }) => ({ handshake: await (await discovery()).handshake(params.host) }),
  };
}
