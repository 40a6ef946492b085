import type { ReactNode } from 'react';
import { useConnection } from '../../shared/connection/connection.ts';
import { State } from '../../ui/badge.tsx';

const tones = { checking: 'accent', passed: 'success', failed: 'danger' } as const;

/** Nothing, unless the project has `dev.contracts`. */
export function GateState(): ReactNode {
  const adoption = useConnection().api.useQuery('get', '/api/project/adoption').data?.adoption;
  if (!adoption || adoption.state === 'off') return null;
  return (
    <output aria-label="Contract gate" title={`Hosts are given ${adoption.adoptedEpochId ?? 'no epoch yet'}`}>
      <State tone={tones[adoption.state]}>Gate {adoption.state}</State>
    </output>
  );
}
