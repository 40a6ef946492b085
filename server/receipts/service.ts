import type { Services } from '../http/services.ts';

export interface Receipts {
  /** The variables through which a hook finds this server. */
  environment(): Record<string, string>;
  close(): Promise<void>;
}

export function openReceipts(_services: Pick<Services, 'project'>): Receipts {
  return { environment: () => ({}), close: async () => {} };
}
