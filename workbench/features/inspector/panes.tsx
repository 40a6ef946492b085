import { Play } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Leaf } from '../../../client/browser.ts';
import { documentKinds } from '../../shared/leaves.ts';
import type { InvocationProps } from '../../shared/runs/live-run.ts';
import { EmptyState, Notice } from '../../ui/blocks.tsx';
import { useStored } from '../../ui/stored.ts';
import { type Tab, Tabs } from '../../ui/tabs.tsx';
import { Differences, EvalCoverage, Frontmatter, Resources } from './document-panes.tsx';
import { type InspectorProps, Schema, Source } from './leaf-panes.tsx';
import { ContextView, ProvidersView } from './request-views.tsx';
import './inspector.css';
import { duration, plural } from '../../../client/words.ts';
import { JsonSection } from '../../ui/code-view.tsx';
import { Verdicts } from '../event/event-views.tsx';
import { McpProjection } from './mcp-projection.tsx';

function Timings({ invocation: { timings } }: InvocationProps): ReactNode {
  if (timings.length === 0) return <p className="muted">The run measured no phase.</p>;
  const spans = timings
    .map((timing) => ({ ...timing, start: Date.parse(timing.startedAt) }))
    .sort((one, other) => one.start - other.start);
  const first = Math.min(...spans.map(({ start }) => start));
  const length = Math.max(1, ...spans.map(({ start, durationMs }) => start + durationMs - first));
  const share = (ms: number): string => `${(100 * ms) / length}%`;
  return (
    <>
      <table aria-label="Measured phases" className="ruled inspector-table">
        <tbody>
          {spans.map(({ phase, start, durationMs }) => (
            <tr key={`${phase} ${start}`}>
              <th scope="row" className="mono">
                {phase}
              </th>
              <td className="inspector-span">
                <div style={{ marginLeft: share(start - first), width: share(durationMs) }} />
              </td>
              <td data-number>{duration(durationMs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">Only measured phases are listed, and they can overlap.</p>
    </>
  );
}

function Projection({ invocation }: InvocationProps): ReactNode {
  const { projection, event } = invocation;
  if (!(projection.mcp ?? projection.cli ?? projection.hosts))
    return <p className="muted">This run gave no projection.</p>;
  return (
    <>
      {projection.mcp && <McpProjection invocation={invocation} />}
      <Verdicts invocation={invocation} />
      <JsonSection title="CLI projection" value={projection.cli} />
      <JsonSection title="Native input" value={event?.native} />
      <JsonSection title="Canonical input" value={event?.canonical} />
    </>
  );
}

function RawProtocol({ invocation }: InvocationProps): ReactNode {
  const { routeId, surface, input, projection, events, trace, retention } = invocation;
  return (
    <>
      {retention && (
        <Notice tone="warning">
          {plural(retention.evictedEvents, 'older render event')} of {retention.producedEvents} did not fit in
          the history.
        </Notice>
      )}
      <JsonSection title="Request" value={{ routeId, surface, input }} />
      <JsonSection title="Response" value={projection} />
      <JsonSection title="Render events" value={events} />
      <JsonSection title="Kernel events" value={trace} />
    </>
  );
}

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
