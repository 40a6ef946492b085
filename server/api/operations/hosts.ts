import type { Discovery } from '../../live/discovery/discovery.ts';
import { Answer, type ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function hostHandlers(services: Services): ServerHandlers<'Hosts' | 'Receipts'> {
  const { adoption, receipts, captures } = services;
  let loading: Promise<Discovery> | undefined;
  function discovery(): Promise<Discovery> {
    loading ??= import('../../live/discovery/discovery.ts').then((loaded) =>
      loaded.createDiscovery(services, process.env),
    );
    return loading;
  }
  return {
    getAdoption: () => ({ adoption: adoption.status() }),
    discoverHosts: async () => ({ hosts: await (await discovery()).hosts() }),
    tryHandshake: async ({ params }) => ({ handshake: await (await discovery()).handshake(params.host) }),
    postReceipt: ({ body }) => receipts.accept(body),
    listCaptures: ({ query }) => captures.list(query.routeId),
    getCapture: ({ params }) => captures.get(params.executionId),
    async replayCapture({ params, body }) {
      const { running, finished } = await captures.replay(params.executionId, body.epoch);
      if (body.stream) return new Answer(202, { invocation: running });
      return { invocation: await finished };
    },
  };
}
