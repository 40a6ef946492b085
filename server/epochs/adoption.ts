import type { Services } from '../http/services.ts';
import type { EpochLease } from './types.ts';

export interface Adoption {
  /** Leases the epoch that hosts are given: the newest one that passed the contract gate. */
  lease(): EpochLease | undefined;
  /** Calls the listener after each adoption, until the returned function is called. */
  onAdopted(listener: () => void): () => void;
  /** Resolves when no build or gate is running or due. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

export function openAdoption({ project }: Pick<Services, 'project'>): Adoption {
  return {
    lease: () => project.lease(),
    onAdopted: () => () => {},
    settled: project.settled,
    close: async () => {},
  };
}
