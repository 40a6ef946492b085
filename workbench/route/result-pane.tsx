import { History, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RouteId } from '../../client/browser.ts';
import { Comparison } from '../event/comparison.tsx';
import { DiagnosticList } from '../problems/diagnostic-list.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { resultTabs } from './result-tabs.tsx';
import { StatusLine } from './status-line.tsx';
import type { RunControls } from './use-run.ts';

interface ResultPaneProps {
  routeId: RouteId;
  controls: RunControls;
  cancelButton: ReactNode;
}

function Result({ routeId, controls, cancelButton }: ResultPaneProps): ReactNode {
  const [run] = controls.runs;
  const [chosen, choose] = useState<string>();
  if (!run) {
    return (
      <EmptyState icon={Play} title="Nothing has run yet">
        Press Run. The result streams in here as it renders.
      </EmptyState>
    );
  }
  if (run.phase === 'refused') {
    return (
      <EmptyState icon={History} title="That run is not available">
        <p>
          {run.refusal?.code} — {run.refusal?.message}
        </p>
        <p>The server forgets old runs, and all of them when it restarts. Press Run for a new one.</p>
      </EmptyState>
    );
  }
  if (run.invocation && run.invocation.routeId !== routeId) {
    return (
      <EmptyState icon={History} title="That run belongs to another route">
        It ran <code>{run.invocation.routeId}</code>. Press Run for a run of this one.
      </EmptyState>
    );
  }
  if (controls.isComparison) return <Comparison runs={controls.runs} cancelButton={cancelButton} />;
  const tabs = resultTabs.filter((tab) => tab.applies?.(run) ?? true);
  const tab = tabs.find(({ id }) => id === chosen) ?? resultTabs[0];
  return (
    <>
      <StatusLine run={run}>{run.phase === 'running' && cancelButton}</StatusLine>
      <Tabs label="Result views" tabs={tabs} selected={tab.id} onSelect={choose}>
        <tab.view run={run} />
      </Tabs>
    </>
  );
}

export function ResultPane(props: ResultPaneProps): ReactNode {
  return (
    <section aria-label="Result" className="pane">
      <DiagnosticList diagnostics={props.controls.failure ? [props.controls.failure] : []} />
      <Result {...props} />
    </section>
  );
}
