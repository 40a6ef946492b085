import { type ComponentType, lazy } from 'react';

interface AdvancedSection {
  /** Its address is `/advanced/<id>`. */
  id: string;
  label: string;
  page: ComponentType;
}

export const sections: [AdvancedSection, ...AdvancedSection[]] = [
  { id: 'evals', label: 'Evals', page: lazy(() => import('../features/evals/evals-page.tsx')) },
  { id: 'artifact', label: 'Artifact', page: lazy(() => import('../features/artifacts/artifact-page.tsx')) },
  { id: 'protocol', label: 'Protocol', page: lazy(() => import('../features/protocol/protocol-page.tsx')) },
  { id: 'hosts', label: 'Host diagnostics', page: lazy(() => import('../features/hosts/hosts-page.tsx')) },
  { id: 'logs', label: 'Raw logs', page: lazy(() => import('../features/logs/logs-page.tsx')) },
];
