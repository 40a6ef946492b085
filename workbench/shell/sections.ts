import type { ComponentType } from 'react';
import { onDemand } from '../ui/on-demand.tsx';

interface AdvancedSection {
  /** Its address is `/advanced/<id>`. */
  id: string;
  label: string;
  page: ComponentType;
}

export const sections: [AdvancedSection, ...AdvancedSection[]] = [
  { id: 'evals', label: 'Evals', page: onDemand(() => import('../features/evals/evals-page.tsx')) },
  {
    id: 'artifact',
    label: 'Artifact',
    page: onDemand(() => import('../features/artifacts/artifact-page.tsx')),
  },
  {
    id: 'protocol',
    label: 'Protocol',
    page: onDemand(() => import('../features/protocol/protocol-page.tsx')),
  },
  { id: 'state', label: 'State', page: onDemand(() => import('../features/state/state-page.tsx')) },
  {
    id: 'hosts',
    label: 'Host diagnostics',
    page: onDemand(() => import('../features/hosts/hosts-page.tsx')),
  },
  { id: 'logs', label: 'Raw logs', page: onDemand(() => import('../features/logs/logs-page.tsx')) },
];
