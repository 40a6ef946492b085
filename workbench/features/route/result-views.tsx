import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { DocumentView, ProgressView } from '../../shared/runs/document-view.tsx';
import type { InvocationProps, LiveRun } from '../../shared/runs/live-run.ts';
import { Notice } from '../../ui/blocks.tsx';
import { CodeView, JsonView } from '../../ui/code-view.tsx';
import { Printed } from '../command/cli-projection.tsx';
import { Decision, holdsOnlyDecision, Verdicts } from '../event/event-views.tsx';
import { McpProjection } from '../inspector/mcp-projection.tsx';
import { ContextView, ProvidersView } from '../inspector/request-views.tsx';
import { findGroup, routesOf } from '../trace/groups.ts';
import { TraceList } from '../trace/trace-list.tsx';
import { useTrace } from '../trace/use-trace.ts';

export interface ViewProps {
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

export function Rendered({ run }: ViewProps): ReactNode {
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

export function JsonResult({ run, what, value }: ViewProps & { what: string; value: unknown }): ReactNode {
  const diagnostics = run.invocation?.diagnostics ?? [];
  if (value === undefined && diagnostics.length > 0) return <DiagnosticList diagnostics={diagnostics} />;
  return (
    <div className="padded">
      {value === undefined ? <Absent run={run} what={what} /> : <JsonView value={value} />}
    </div>
  );
}

export function McpResult({ run }: ViewProps): ReactNode {
  if (!run.invocation?.projection.mcp)
    return <JsonResult run={run} what="MCP projection" value={undefined} />;
  return (
    <div className="padded stack">
      <McpProjection invocation={run.invocation} />
    </div>
  );
}

export function RequestContext({ invocation }: InvocationProps): ReactNode {
  return (
    <div className="padded stack">
      <ContextView invocation={invocation} />
      <ProvidersView invocation={invocation} />
    </div>
  );
}

export function Output({ run }: ViewProps): ReactNode {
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

export function RunTrace({ run }: ViewProps): ReactNode {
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
          axis: group.entries,
        }))}
        activeKey={activeKey}
        onMove={({ key }) => setActiveKey(key)}
        onPress={({ key }) => navigate(`/trace/${key}`)}
      />
    </div>
  );
}
