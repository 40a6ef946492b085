import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Leaf } from '../../../client/browser.ts';
import { leafKinds } from '../../shared/leaves.ts';
import { Facts } from '../../ui/blocks.tsx';
import { ServerListing } from './server-listing.tsx';
import './leaf-summary.css';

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
