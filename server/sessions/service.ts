import type { Services } from '../http/services.ts';

export interface Sessions {
  close(): Promise<void>;
}

export function openSessions(_services: Pick<Services, 'adoption'>): Sessions {
  return { close: async () => {} };
}
