import { History, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RouteId } from '../../client/browser.ts';
import { Comparison } from '../event/comparison.tsx';
import { DiagnosticList } from '../problems/diagnostic-list.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { resultTabs } from './result-tabs.tsx';
import { SaveFixture, SaveFixtureButton } from './save-fixture.tsx';
import { StatusLine } from './status-line.tsx';
import type { RunControls } from './use-run.ts';

interface ResultPaneProps {
  routeId: RouteId;
  controls: RunControls;
  cancelButton: ReactNode;
}

function Result({ routeId, controls, cancelButton }: ResultPaneProps): ReactNode {
  const { runs, isComparison } = controls;
  const [run] = runs;
  const [savedId, setSavedId] = useState<string>();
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
  const invocations = runs.flatMap(({ invocation }) => invocation ?? []);
  const actions = runs.some(({ phase }) => phase === 'running')
    ? cancelButton
    : invocations.length === runs.length && (
        <SaveFixtureButton onClick={() => setSavedId(savedId === run.id ? undefined : run.id)} />
      );
  const saveForm = savedId === run.id && (
    <SaveFixture
      invocations={invocations}
      isComparison={isComparison}
      onClose={() => setSavedId(undefined)}
    />
  );
  if (isComparison)
    return (
      <Comparison runs={runs} actions={actions}>
        {saveForm}
      </Comparison>
    );
  const tabs = resultTabs.filter((tab) => tab.applies?.(run) ?? true);
  const tab = tabs.find(({ id }) => id === chosen) ?? resultTabs[0];
  return (
    <>
      <StatusLine run={run}>{actions}</StatusLine>
      {saveForm}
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
