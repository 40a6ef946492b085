import type { Services } from '../../http/services.ts';

export interface HostProxy {
  close(): Promise<void>;
}

export function openHostProxy(_services: Pick<Services, 'adoption'>): HostProxy {
  return { close: async () => {} };
}
