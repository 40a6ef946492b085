import type { DevInstall, Host } from '../../../generated/types.ts';
import type { Services } from '../../http/services.ts';

export interface DevInstalls {
  readonly hosts: readonly Host[];
  /** Undefined for a host that was not asked for. */
  status(host: Host): DevInstall | undefined;
  /** Resolves when no sync is running or due. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

export function openDevInstalls(_services: Pick<Services, 'adoption'>, hosts: readonly Host[]): DevInstalls {
  return { hosts, status: () => undefined, settled: async () => {}, close: async () => {} };
}
