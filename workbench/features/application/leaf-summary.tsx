import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Leaf, ServerListing as Listing } from '../../../client/browser.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { leafKinds } from '../../shared/leaves.ts';
import { Facts } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import './leaf-summary.css';

function sentenceOf({ state, routes }: Listing): string {
  if (state === 'unasked') return 'This server is remote, and is contacted only when you ask.';
  if (state === 'listing') return 'Asking the server what it offers…';
  if (state === 'failed') return 'The server could not be listed.';
  return routes.length === 0 ? 'The server lists no tools, resources or prompts.' : 'The server lists these.';
}

/** The state of a server whose routes only it knows, and the way to ask it. */
function ServerListing({ serverName }: { serverName: string }): ReactNode {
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

/** The page of a leaf that does not run. */
export function LeafSummary({ leaf, leaves }: { leaf: Leaf; leaves: Leaf[] }): ReactNode {
  const routes =
    leaf.kind === 'server' ? leaves.filter((other) => other !== leaf && other.server === leaf.name) : [];
  return (
    <div className="scroll">
      <div className="stack leaf-summary">
        {leaf.description && <p>{leaf.description}</p>}
        <Facts facts={{ Title: leaf.title, Source: leaf.source, URI: leaf.uri }} />
        {leaf.kind === 'server' && leaf.source && <ServerListing serverName={leaf.name} />}
        {routes.length > 0 && (
          <ul aria-label="Routes" className="list card">
            {routes.map(({ key, href, kind, name, description }) => {
              const { icon: Icon, label } = leafKinds[kind];
              return (
                <li key={key}>
                  <Link href={href}>
                    <Icon role="img" aria-label={label} className="muted" />
                    <span className="truncate">{name}</span>
                    <span className="muted truncate">{description}</span>
                  </Link>
                </li>
              );
            })}
          </ul>
        )}
      </div>
    </div>
  );
}
