import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../../shared/connection/connection.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Button } from '../../ui/button.tsx';
import { HostCard } from './host-card.tsx';
import './hosts-page.css';

export default function HostsPage(): ReactNode {
  const { data, error, isFetching, refetch } = useConnection().api.useQuery(
    'get',
    '/api/discovery',
    {},
    { staleTime: 0 },
  );

  return (
    <div className="pane">
      <div className="bar">
        <h1>Host diagnostics</h1>
        <output className="muted">{isFetching && 'Looking at the hosts'}</output>
        <span className="push" />
        <Button icon={RefreshCw} aria-disabled={isFetching} onClick={() => refetch()}>
          Look again
        </Button>
      </div>
      <Failure of={error} />
      <div className="scroll hosts">
        {data?.hosts.map((diagnosis) => (
          <HostCard key={diagnosis.host} diagnosis={diagnosis} />
        ))}
      </div>
    </div>
  );
}
