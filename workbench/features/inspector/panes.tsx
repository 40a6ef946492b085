import { Play } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Leaf } from '../../../client/browser.ts';
import { documentKinds } from '../../shared/leaves.ts';
import type { InvocationProps } from '../../shared/runs/live-run.ts';
import { EmptyState } from '../../ui/blocks.tsx';
import { useStored } from '../../ui/stored.ts';
import { type Tab, Tabs } from '../../ui/tabs.tsx';
import { Differences, EvalCoverage, Frontmatter, Resources } from './document-panes.tsx';
import { type InspectorProps, Schema, Source } from './leaf-panes.tsx';
import { ContextView, ProvidersView } from './request-views.tsx';
import { Projection, RawProtocol, Timings } from './run-panes.tsx';
import './inspector.css';

interface Pane extends Tab {
  view: ComponentType<InspectorProps>;
}

function ofRun(View: ComponentType<InvocationProps>): Pane['view'] {
  return ({ invocation }) =>
    invocation ? (
      <View invocation={invocation} />
    ) : (
      <EmptyState icon={Play} title="No finished run to inspect">
        Press Run. This fills in when the run ends.
      </EmptyState>
    );
}

const source: Pane = { id: 'source', label: 'Source', view: Source };
const routePanes: Pane[] = [
  { id: 'schema', label: 'Schema', view: Schema },
  { id: 'context', label: 'Context', view: ofRun(ContextView) },
  { id: 'providers', label: 'Providers', view: ofRun(ProvidersView) },
  { id: 'timings', label: 'Execution timings', view: ofRun(Timings) },
  { id: 'projection', label: 'Projection', view: ofRun(Projection) },
  { id: 'protocol', label: 'Raw protocol', view: ofRun(RawProtocol) },
];
const documentPanes: Pane[] = [
  { id: 'differences', label: 'Differences', view: Differences },
  { id: 'frontmatter', label: 'Frontmatter', view: Frontmatter },
];
const skillPanes: Pane[] = [
  { id: 'resources', label: 'Resources', view: Resources },
  { id: 'coverage', label: 'Eval coverage', view: EvalCoverage },
];

function panesOf({ execution, kind }: Leaf): Pane[] {
  if (execution === 'invoke') return routePanes;
  if (kind === 'skill') return [...documentPanes, ...skillPanes];
  return documentKinds.has(kind) ? documentPanes : [];
}

export default function Panes(props: InspectorProps): ReactNode {
  const [chosen, choose] = useStored(`inspector:${props.leaf.execution}`);
  const panes = [source, ...panesOf(props.leaf)];
  const pane = panes.find(({ id }) => id === chosen) ?? source;
  return (
    <Tabs label="Inspector panes" tabs={panes} selected={pane.id} onSelect={choose}>
      <div className="padded stack">
        <pane.view {...props} />
      </div>
    </Tabs>
  );
}
