import type { ReactNode } from 'react';
import type { ServerListing as Listing } from '../../../client/browser.ts';
import { failureOf } from '../../shared/connection/answers.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Facts } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';

function sentenceOf({ state, routes }: Listing): string {
  if (state === 'unasked') return 'This server is remote, and is contacted only when you ask.';
  if (state === 'listing') return 'Asking the server what it offers…';
  if (state === 'failed') return 'The server could not be listed.';
  return routes.length === 0 ? 'The server lists no tools, resources or prompts.' : 'The server lists these.';
}

/** The state of a server whose routes only it knows, and the way to ask it. */
export function ServerListing({ serverName }: { serverName: string }): ReactNode {
  const { api } = useConnection();
  const request = { params: { path: { serverName } } };
  const listing = api.useQuery('get', '/api/mcp/servers/{serverName}/listing', request).data?.listing;
  const asking = api.useMutation('post', '/api/mcp/servers/{serverName}/listing');
  if (!listing) return null;
  const failure = failureOf(asking.error);
  const isBusy = asking.isPending || listing.state === 'listing';
  return (
    <>
      <Facts facts={{ Transport: listing.transport, URL: listing.url, Protocol: listing.protocolVersion }} />
      <div>
        <Button
          variant={listing.state === 'unasked' ? 'primary' : 'plain'}
          aria-disabled={isBusy}
          onClick={() => asking.mutate(request)}
        >
          {listing.state === 'unasked' ? 'Connect and list' : 'List again'}
        </Button>
      </div>
      <output className="muted">{sentenceOf(listing)}</output>
      <DiagnosticList diagnostics={[...listing.diagnostics, ...(failure ? [failure] : [])]} />
    </>
  );
}
