import { type ComponentType, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { DiagnosticList } from '../problems/diagnostic-list.tsx';
import { findGroup, routesOf } from '../trace/groups.ts';
import { TraceList } from '../trace/trace-list.tsx';
import { useTrace } from '../trace/use-trace.ts';
import { CodeView, JsonView } from '../ui/code-view.tsx';
import { Notice } from '../ui/notice.tsx';
import type { Tab } from '../ui/tabs.tsx';
import { DocumentView, ProgressView } from './document-view.tsx';
import type { LiveRun } from './live-run.ts';

interface ViewProps {
  run: LiveRun;
}

interface ResultTab extends Tab {
  view: ComponentType<ViewProps>;
  /** Without it, every run has the tab. */
  applies?: (run: LiveRun) => boolean;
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
  return (
    <>
      <DiagnosticList diagnostics={diagnostics} />
      <div className="padded stack">
        {invocation?.status === 'cancelled' && document && (
          <Notice tone="neutral">This is as far as the run had come when it was cancelled.</Notice>
        )}
        {progress && <ProgressView progress={progress} />}
        {document ? (
          <DocumentView node={document.root} />
        ) : (
          diagnostics.length === 0 && !progress && <Absent run={run} what="document" />
        )}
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
  const [, navigate] = useLocation();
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
        }))}
        activeKey={activeKey}
        onMove={({ key }) => setActiveKey(key)}
        onPress={({ key }) => navigate(`/trace/${key}`)}
      />
    </div>
  );
}

/** In the order of the strip. Results open on the first. */
export const resultTabs: [ResultTab, ...ResultTab[]] = [
  { id: 'rendered', label: 'Rendered', view: Rendered },
  {
    id: 'structured',
    label: 'Structured result',
    view: ({ run }) => <JsonResult run={run} what="structured result" value={run.invocation?.result} />,
  },
  {
    id: 'document',
    label: 'Raw AgentDocument',
    view: ({ run }) => <JsonResult run={run} what="document" value={run.document} />,
  },
  {
    id: 'mcp',
    label: 'MCP projection',
    view: ({ run }) => <JsonResult run={run} what="MCP projection" value={run.invocation?.projection.mcp} />,
  },
  { id: 'trace', label: 'Trace', view: RunTrace },
  { id: 'output', label: 'Output', view: Output, applies: (run) => run.invocation?.output !== undefined },
];
