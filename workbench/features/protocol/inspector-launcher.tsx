import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../../shared/connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { Refusal } from './refusal.tsx';

export function InspectorLauncher({ sessionId }: { sessionId: string }): ReactNode {
  const launch = useConnection().api.useMutation('post', '/api/inspector/launch');
  const url = launch.data?.status.url;
  return (
    <>
      <div className="protocol-row">
        <Button disabled={launch.isPending} onClick={() => launch.mutate({ body: { sessionId } })}>
          {launch.isPending ? 'Starting MCP Inspector' : 'Start MCP Inspector'}
        </Button>
        {url && (
          <a className="button" data-variant="quiet" href={url} target="_blank" rel="noreferrer">
            <ExternalLink />
            Open it
          </a>
        )}
      </div>
      <Refusal error={launch.error} />
    </>
  );
}
