import { type ComponentType, lazy } from 'react';

interface AdvancedSection {
  /** Its address is `/advanced/<id>`. */
  id: string;
  label: string;
  page: ComponentType;
}

export const sections: [AdvancedSection, ...AdvancedSection[]] = [
  {
    id: 'evals',
    label: 'Evals',
    page: lazy(async () => ({ default: (await import('../features/evals/evals-page.tsx')).EvalsPage })),
  },
  {
    id: 'artifact',
    label: 'Artifact',
    page: lazy(async () => ({
      default: (await import('../features/artifacts/artifact-page.tsx')).ArtifactPage,
    })),
  },
  {
    id: 'protocol',
    label: 'Protocol',
    page: lazy(async () => ({
      default: (await import('../features/protocol/protocol-page.tsx')).ProtocolPage,
    })),
  },
  {
    id: 'hosts',
    label: 'Host diagnostics',
    page: lazy(async () => ({ default: (await import('../features/hosts/hosts-page.tsx')).HostsPage })),
  },
  {
    id: 'logs',
    label: 'Raw logs',
    page: lazy(async () => ({ default: (await import('../features/logs/logs-page.tsx')).LogsPage })),
  },
];
