import { Hammer, MousePointerClick, PackageOpen, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import type { Application, Leaf } from '../../../client/browser.ts';
import { useApplication, useStatus } from '../../shared/connection/project.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { documentKinds, leafKinds } from '../../shared/leaves.ts';
import { Badge, EmptyState } from '../../ui/blocks.tsx';
import { ErrorBoundary } from '../../ui/error-boundary.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { Split } from '../../ui/split.tsx';
import { InspectorButton, WithInspector } from '../inspector/inspector.tsx';
import { RouteWorkspace } from '../route/route-workspace.tsx';
import { OpenInHost } from '../terminals/open-in-host.tsx';
import { ApplicationTree } from './application-tree.tsx';
import { LeafHosts } from './leaf-hosts.tsx';
import { LeafSummary } from './leaf-summary.tsx';
import { leafAt } from './leaf-tree.ts';

const AppLeaf = onDemand(() => import('../apps/app-leaf.tsx'));
const ContextCost = onDemand(() => import('../inspector/context-cost.tsx'));
const LeafDocument = onDemand(() => import('./leaf-document.tsx'));

function NoLeaf({ application, path }: { application: Application; path: string }): ReactNode {
  const hasFailed = useStatus()?.build.state === 'failed';
  if (application.state === 'unavailable') {
    return (
      <EmptyState
        icon={Hammer}
        title={hasFailed ? 'No build has succeeded yet' : 'The first build is running'}
      >
        {hasFailed ? (
          <>
            Fix what <Link href="/problems">Problems</Link> lists, and save.
          </>
        ) : (
          'The plugin appears here when it ends.'
        )}
      </EmptyState>
    );
  }
  if (path.startsWith('/routes/')) {
    return (
      <EmptyState icon={SearchX} title="This build has nothing at this address">
        It may have been renamed or removed. Choose from the tree.
      </EmptyState>
    );
  }
  if (application.leaves.length === 0) {
    return (
      <EmptyState icon={PackageOpen} title="This plugin is empty">
        Add a tool at <code>{'src/mcp/<server>/tools/<name>.tsx'}</code>. It appears here when you save.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={MousePointerClick} title="Choose something from the tree">
      A tool, event, command or script runs here from the same files that a host would start.
    </EmptyState>
  );
}

function LeafHeader({ leaf }: { leaf: Leaf }): ReactNode {
  const { icon: Icon, label } = leafKinds[leaf.kind];
  return (
    <div className="bar">
      <Icon className="muted" />
      {leaf.server && leaf.kind !== 'server' && <span className="muted">{leaf.server} /</span>}
      <h1 className="truncate">{leaf.name}</h1>
      <Badge>{label}</Badge>
      {leaf.annotations?.readOnlyHint && <Badge>Read-only</Badge>}
      {leaf.annotations?.destructiveHint && <Badge tone="warning">Destructive</Badge>}
      <code className="push muted truncate" title={leaf.source}>
        {leaf.source}
      </code>
      <OpenInHost leaf={leaf} />
      <InspectorButton />
    </div>
  );
}

function LeafPage({ leaf, leaves }: { leaf: Leaf; leaves: Leaf[] }): ReactNode {
  const isDocument = documentKinds.has(leaf.kind);
  const Body = leaf.kind === 'app' ? AppLeaf : isDocument ? LeafDocument : LeafSummary;
  return (
    <div className="pane">
      <LeafHeader leaf={leaf} />
      <ErrorBoundary resetKey={leaf}>
        <div className="leaf-reach">
          <LeafHosts leaf={leaf} />
          {(isDocument || leaf.kind === 'tool') && <ContextCost leaf={leaf} />}
        </div>
        {leaf.execution === 'invoke' && leaf.routeId ? (
          <RouteWorkspace leaf={leaf} routeId={leaf.routeId} />
        ) : (
          <WithInspector leaf={leaf}>
            <Body leaf={leaf} leaves={leaves} />
          </WithInspector>
        )}
      </ErrorBoundary>
    </div>
  );
}

export function ApplicationPage(): ReactNode {
  const { application, failure } = useApplication();
  const path = usePathname();
  const status = useStatus();
  // A leaf's kept input is stored under the project's name.
  if (!application || !status) return <Failure of={failure} />;
  const leaf = leafAt(application.leaves, path);
  return (
    <Split
      name="tree"
      startSize={224}
      start={<ApplicationTree application={application} selected={leaf} />}
      end={
        leaf ? (
          <LeafPage key={leaf.key} leaf={leaf} leaves={application.leaves} />
        ) : (
          <NoLeaf application={application} path={path} />
        )
      }
    />
  );
}
