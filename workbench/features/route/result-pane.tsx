import { History, Play, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Invocation, RouteId } from '../../../client/browser.ts';
import { commandFolder } from '../../shared/connection/server.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { RunOutcome, RunState, StatusLine } from '../../shared/runs/status-line.tsx';
import { EmptyState } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Comparison } from '../event/comparison.tsx';
import { resultTabs } from './result-tabs.tsx';
import { RunNotes } from './run-notes.tsx';
import { SaveFixture } from './save-fixture.tsx';
import { shellCommand } from './shell-command.ts';
import type { RunControls } from './use-run.ts';

const Changes = onDemand(() => import('./changes.tsx'));
const RunDiff = onDemand(() => import('./run-diff.tsx'));
const RunHistory = onDemand(() => import('./run-history.tsx'));

function CopyCommand({ invocations }: { invocations: Invocation[] }): ReactNode {
  return (
    <span title={`Copy as a command to run in ${commandFolder()}`}>
      <CopyButton text={() => invocations.map(shellCommand).join('\n')}>
        <span className="status-label">Copy as command</span>
      </CopyButton>
    </span>
  );
}

interface ResultPaneProps {
  routeId: RouteId;
  controls: RunControls;
  cancelButton: ReactNode;
  isHistoryOpen: boolean;
  isReplayOpen: boolean;
  onSaved: (fixtureId: string | undefined) => void;
}

function Result({ routeId, controls, cancelButton, isReplayOpen, onSaved }: ResultPaneProps): ReactNode {
  const { runs, isComparison, view } = controls;
  const [run] = runs;
  const [savedId, setSavedId] = useState<string>();
  if (!run) {
    return (
      <EmptyState icon={Play} title="Nothing has run yet">
        {isReplayOpen
          ? 'Replay an event to see its result here, and to save that as a fixture.'
          : 'Press Run. The result streams in here as it renders.'}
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
  if (view.against && !isComparison) {
    return (
      <RunDiff againstId={view.against} run={run} onClose={() => controls.setView('against', undefined)} />
    );
  }
  const invocations = runs.flatMap(({ invocation }) => invocation ?? []);
  const toggleSaving = (): void => setSavedId(savedId === run.id ? undefined : run.id);
  const actions = runs.some(({ phase }) => phase === 'running')
    ? cancelButton
    : invocations.length === runs.length && (
        <>
          <CopyCommand invocations={invocations} />
          <Button variant="quiet" icon={Save} title="Save as fixture" onClick={toggleSaving}>
            <span className="status-label">Save as fixture</span>
          </Button>
        </>
      );
  const saveForm = savedId === run.id && (
    <SaveFixture
      invocations={invocations}
      isComparison={isComparison}
      onSaved={onSaved}
      onClose={() => setSavedId(undefined)}
    />
  );
  const notes = (
    <>
      <RunNotes invocations={invocations} />
      {saveForm}

      {view.since && invocations.length === runs.length && (
        <Changes since={view.since} invocations={invocations} />
      )}
    </>
  );
  if (isComparison) return <Comparison runs={runs} actions={actions} notes={notes} />;
  const tabs = resultTabs.filter((tab) => tab.applies?.(run) ?? true);
  const tab = tabs.find(({ id }) => id === view.tab) ?? resultTabs[0];
  return (
    <>
      <StatusLine correlation={run.id} actions={actions}>
        <RunState run={run} />
        {run.invocation && <RunOutcome invocation={run.invocation} />}
      </StatusLine>
      {notes}
      <Tabs
        label="Result views"
        tabs={tabs}
        selected={tab.id}
        onSelect={(id) => controls.setView('tab', id === resultTabs[0].id ? undefined : id)}
      >
        <tab.view run={run} />
      </Tabs>
    </>
  );
}

export function ResultPane(props: ResultPaneProps): ReactNode {
  return (
    <section aria-label="Result" className="pane">
      <Failure of={props.controls.failure} />
      <div className="pane">
        <Result {...props} />
      </div>
      {props.isHistoryOpen && <RunHistory routeId={props.routeId} controls={props.controls} />}
    </section>
  );
}
