import type { ReactNode } from 'react';
import type { Leaf } from '../../../client/browser.ts';
import { leafKinds } from '../../shared/leaves.ts';
import { Badge } from '../../ui/badge.tsx';
import { InspectorButton } from '../inspector/inspector.tsx';
import { OpenInHost } from '../sessions/open-in-host.tsx';

export function LeafHeader({ leaf }: { leaf: Leaf }): ReactNode {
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
