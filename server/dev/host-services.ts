import type { Host } from '../../generated/types.ts';
import { openCaptures } from '../captures/service.ts';
import { openAdoption } from '../epochs/adoption.ts';
import type { Services } from '../http/services.ts';
import { openDevInstalls } from '../installs/dev/service.ts';
import { followEpochs } from '../mcp/listing/follow.ts';
import { openHostProxy } from '../mcp/proxy/service.ts';
import { createAliases } from '../receipts/aliases.ts';
import { openReceipts } from '../receipts/service.ts';
import { openSessions } from '../sessions/service.ts';

type HostServices = Pick<
  Services,
  'adoption' | 'aliases' | 'receipts' | 'captures' | 'installs' | 'proxy' | 'sessions'
>;

/** All that carries a build into a real host. They close in reverse, so terminals end before their install goes. */
export function openHostServices(
  core: Pick<Services, 'access' | 'recorder' | 'project' | 'pool' | 'invocations' | 'fixtures'>,
  installHosts: readonly Host[],
  defer: (close: () => Promise<void>) => void,
): HostServices {
  function closing<Service extends { close(): Promise<void> }>(service: Service): Service {
    defer(() => service.close());
    return service;
  }
  closing(followEpochs(core));
  const adopting = { ...core, adoption: closing(openAdoption(core)), aliases: createAliases(core) };
  const observed = { ...adopting, receipts: closing(openReceipts(adopting)) };
  const captured = { ...observed, captures: closing(openCaptures(observed)) };
  const installed = { ...captured, installs: closing(openDevInstalls(captured, installHosts)) };
  return {
    ...installed,
    proxy: closing(openHostProxy(installed)),
    sessions: closing(openSessions(installed)),
  };
}
