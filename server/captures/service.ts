import type { Services } from '../http/services.ts';

export interface Captures {
  close(): Promise<void>;
}

export function openCaptures(_services: Pick<Services, 'project'>): Captures {
  return { close: async () => {} };
}
