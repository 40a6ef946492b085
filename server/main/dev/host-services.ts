import type { Host } from '../../../generated/types.ts';
import type { Services } from '../../api/operations/services.ts';
import { followEpochs } from '../../invoke/invocations/follow.ts';
import { openAdoption } from '../../live/adoption/adoption.ts';
import { openCaptures } from '../../live/captures/service.ts';
import { openDevInstalls } from '../../live/installs/service.ts';
import { openHostProxy } from '../../live/proxy/service.ts';
import { createAliases } from '../../live/receipts/aliases.ts';
import { openReceipts } from '../../live/receipts/service.ts';
import { openSessions } from '../../live/terminals/service.ts';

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
