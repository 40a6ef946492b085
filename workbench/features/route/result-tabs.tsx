import { type ComponentType, type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { DocumentView, ProgressView } from '../../shared/runs/document-view.tsx';
import type { InvocationProps, LiveRun } from '../../shared/runs/live-run.ts';
import { Notice } from '../../ui/blocks.tsx';
import { CodeView, JsonView } from '../../ui/code-view.tsx';
import type { Tab } from '../../ui/tabs.tsx';
import { CliProjectionView, Printed } from '../command/cli-projection.tsx';
import { Decision, EventInput, holdsOnlyDecision, Verdicts } from '../event/event-views.tsx';
import { McpProjection } from '../inspector/mcp-projection.tsx';
import { ContextView, ProvidersView } from '../inspector/request-views.tsx';
import { RunStateView } from '../state/run-state.tsx';
import { findGroup, routesOf } from '../trace/groups.ts';
import { TraceList } from '../trace/trace-list.tsx';
import { useTrace } from '../trace/use-trace.ts';
import { AnsweredQuestions } from './questions.tsx';

interface ViewProps {
  run: LiveRun;
}

function Absent({ run, what }: ViewProps & { what: string }): ReactNode {
  if (run.phase === 'loading') return null;
  return (
    <p className="muted">
      {run.phase === 'ended' ? `This run gave no ${what}.` : `Waiting for the ${what}…`}
    </p>
  );
}

function Rendered({ run }: ViewProps): ReactNode {
  const { document, progress, invocation } = run;
  const diagnostics = invocation?.diagnostics ?? [];

  const hasContent =
    document ?? progress ?? diagnostics[0] ?? invocation?.event ?? invocation?.projection.cli;
  return (
    <>
      <DiagnosticList diagnostics={diagnostics} />
      <div className="padded stack">
        {invocation?.status === 'cancelled' && document && (
          <Notice tone="neutral">This is as far as the run had come when it was cancelled.</Notice>
        )}
        {invocation && <AnsweredQuestions run={invocation} />}
        {progress && <ProgressView progress={progress} />}
        {invocation?.event && <Decision invocation={invocation} />}
        {document && !(invocation?.event && holdsOnlyDecision(document)) && (
          <DocumentView node={document.root} />
        )}
        {invocation?.event && <Verdicts invocation={invocation} />}
        {!document && invocation?.projection.cli && <Printed invocation={invocation} />}
        {!hasContent && <Absent run={run} what="document" />}
      </div>
    </>
  );
}

function JsonResult({ run, what, value }: ViewProps & { what: string; value: unknown }): ReactNode {
  const diagnostics = run.invocation?.diagnostics ?? [];
  if (value === undefined && diagnostics.length > 0) return <DiagnosticList diagnostics={diagnostics} />;
  return (
    <div className="padded">
      {value === undefined ? <Absent run={run} what={what} /> : <JsonView value={value} />}
    </div>
  );
}

function McpResult({ run }: ViewProps): ReactNode {
  if (!run.invocation?.projection.mcp)
    return <JsonResult run={run} what="MCP projection" value={undefined} />;
  return (
    <div className="padded stack">
      <McpProjection invocation={run.invocation} />
    </div>
  );
}

function RequestContext({ invocation }: InvocationProps): ReactNode {
  return (
    <div className="padded stack">
      <ContextView invocation={invocation} />
      <ProvidersView invocation={invocation} />
    </div>
  );
}

function Output({ run }: ViewProps): ReactNode {
  const output = run.invocation?.output;
  return (
    <div className="padded stack">
      {(['stdout', 'stderr'] as const).map(
        (name) =>
          output?.[name] && (
            <section key={name} aria-label={name}>
              <h2 className="mono muted">{name}</h2>
              <CodeView text={output[name]} />
            </section>
          ),
      )}
      {output?.truncated && <Notice tone="warning">The process printed more than is kept.</Notice>}
    </div>
  );
}

function RunTrace({ run }: ViewProps): ReactNode {
  const { groups, isLoaded } = useTrace();
  const [activeKey, setActiveKey] = useState<string>();
  const group = findGroup(groups, run.id);
  if (!group) return isLoaded && <p className="padded muted">Trace holds no entries for this run.</p>;
  return (
    <div className="pane">
      <TraceList
        rows={group.entries.map((entry) => ({
          type: 'entry',
          key: entry.id,
          entry,
          isGrouped: false,
          isRouteNamed: routesOf(group).length === 1,
          axis: group.entries,
        }))}
        activeKey={activeKey}
        onMove={({ key }) => setActiveKey(key)}
        onPress={({ key }) => navigate(`/trace/${key}`)}
      />
    </div>
  );
}

interface ResultTab extends Tab {
  view: ComponentType<ViewProps>;
  /** Without it, every run has the tab. */
  applies?: (run: LiveRun) => boolean;
}

/** A view of a run that has ended. */
function ended(View: ComponentType<InvocationProps>): ComponentType<ViewProps> {
  return ({ run }) => run.invocation && <View invocation={run.invocation} />;
}

const isEvent = (run: LiveRun): boolean => run.invocation?.event !== undefined;
/** An event or a command that has ended without a document has no use for these tabs. */
const mayRender = ({ document, invocation }: LiveRun): boolean =>
  document !== undefined || !(invocation?.event ?? invocation?.projection.cli);

/** In the order of the strip. Results open on the first. */
export const resultTabs: [ResultTab, ...ResultTab[]] = [
  { id: 'rendered', label: 'Rendered', view: Rendered },
  {
    id: 'structured',
    label: 'Structured result',
    view: ({ run }) => <JsonResult run={run} what="structured result" value={run.invocation?.result} />,
    applies: (run) => mayRender(run) || run.invocation?.result !== undefined,
  },
  {
    id: 'document',
    label: 'Raw AgentDocument',
    view: ({ run }) => <JsonResult run={run} what="document" value={run.document} />,
    applies: mayRender,
  },
  {
    id: 'mcp',
    label: 'MCP projection',
    view: McpResult,
    applies: ({ invocation }) =>
      invocation?.surface.kind === 'mcp' || invocation?.projection.mcp !== undefined,
  },
  {
    id: 'cli',
    label: 'CLI projection',
    view: ended(CliProjectionView),
    applies: (run) => run.invocation?.projection.cli !== undefined,
  },
  { id: 'canonical', label: 'Canonical input', view: ended(EventInput), applies: isEvent },
  { id: 'context', label: 'Context', view: ended(RequestContext), applies: isEvent },
  {
    id: 'state',
    label: 'State',
    view: ended(RunStateView),
    applies: (run) => run.invocation?.state !== undefined,
  },
  { id: 'trace', label: 'Trace', view: RunTrace },
  { id: 'output', label: 'Output', view: Output, applies: (run) => run.invocation?.output !== undefined },
];
