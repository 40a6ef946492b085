import { CircleStop, History, Play, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Invocation, RouteId, Workspace } from '../../../client/browser.ts';
import { shownValue } from '../../../client/words.ts';
import { commandFolder } from '../../shared/connection/server.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { RunOutcome, RunState, StatusLine } from '../../shared/runs/status-line.tsx';
import { useAddress } from '../../ui/address.ts';
import { EmptyState, Notice } from '../../ui/blocks.tsx';
import { Button, CopyButton } from '../../ui/button.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Comparison } from '../event/comparison.tsx';
import { QuestionOfRun } from './questions.tsx';
import { shellCommand } from './requests.ts';
import { resultTabs } from './result-tabs.tsx';
import { SaveFixture } from './save-fixture.tsx';
import type { RunControls } from './use-run.ts';

const shownDifferences = 20;
const shownLength = 300;

const sources: Record<Workspace['source'], string> = {
  dev: 'the workspace',
  caller: 'the folder of the command',
  event: "the event's folder",
  project: "the project's folder",
  scratch: 'a scratch folder',
};

const shown = (value: unknown): string => shownValue(value, shownLength);

function FixtureFailure({ run: { fixtureId, differences = [], workspace } }: { run: Invocation }): ReactNode {
  const more = differences.length - shownDifferences;
  return (
    <Notice tone="danger">
      <div>
        This is not what the fixture <code>{fixtureId}</code> expects.
        <ul>
          {differences.slice(0, shownDifferences).map(({ path, expected, actual }) => (
            <li key={path}>
              <code>{path}</code>: expected <code>{shown(expected)}</code>, got <code>{shown(actual)}</code>
            </li>
          ))}
          {more > 0 && <li>and {more} more</li>}
        </ul>
        {workspace?.source === 'scratch' && (
          <p>
            If the route reads files of a project, put them in the fixture's <code>files</code>.
          </p>
        )}
      </div>
    </Notice>
  );
}

/** Where the runs happened, and how they depart from their fixtures. */
function RunNotes({ invocations }: { invocations: Invocation[] }): ReactNode {
  const places = new Map(
    invocations.flatMap(({ workspace }) => (workspace ? [[workspace.source, workspace.path]] : [])),
  );
  if (places.size === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    <section aria-label="About this run" className="stack strip small run-notes" tabIndex={0}>
      {[...places].map(([source, path]) => (
        <p key={source} className="muted truncate" title={path}>
          Ran in {sources[source]}
          {source !== 'scratch' && <code> {path}</code>}
        </p>
      ))}
      {invocations.map((run) => run.fixtureStatus === 'failed' && <FixtureFailure key={run.id} run={run} />)}
    </section>
  );
}

const Changes = onDemand(() => import('./changes.tsx'));
const RunDiff = onDemand(() => import('./run-diff.tsx'));
const RunHistory = onDemand(() => import('./run-history.tsx'));

interface ResultPaneProps {
  routeId: RouteId;
  controls: RunControls;
  isHistoryOpen: boolean;
  isReplayOpen: boolean;
  onSaved: (fixtureId: string | undefined) => void;
}

function Result({ routeId, controls, isReplayOpen, onSaved }: ResultPaneProps): ReactNode {
  const { runs, isComparison } = controls;
  const address = useAddress();
  const [since, against] = [address.get('since'), address.get('against')];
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
  if (against && !isComparison) {
    return <RunDiff againstId={against} run={run} onClose={() => address.set({ against: '' })} />;
  }
  const invocations = runs.flatMap(({ invocation }) => invocation ?? []);
  const hasEnded = invocations.length === runs.length;
  const toggleSaving = (): void => setSavedId(savedId === run.id ? undefined : run.id);
  const actions = (
    <>
      {runs.some(({ phase }) => phase === 'running') && (
        <Button icon={CircleStop} shortcut={{ key: '.', mod: true }} onClick={controls.cancel}>
          Cancel
        </Button>
      )}
      {hasEnded && (
        <>
          <span title={`Copy as a command to run in ${commandFolder()}`}>
            <CopyButton text={() => invocations.map(shellCommand).join('\n')}>
              <span className="status-label">Copy as command</span>
            </CopyButton>
          </span>
          <Button variant="quiet" icon={Save} title="Save as fixture" onClick={toggleSaving}>
            <span className="status-label">Save as fixture</span>
          </Button>
        </>
      )}
    </>
  );
  const notes = (
    <>
      <RunNotes invocations={invocations} />
      {savedId === run.id && (
        <SaveFixture
          invocations={invocations}
          isComparison={isComparison}
          onSaved={onSaved}
          onClose={() => setSavedId(undefined)}
        />
      )}
      {since && hasEnded && <Changes since={since} invocations={invocations} />}
    </>
  );
  if (isComparison) return <Comparison runs={runs} actions={actions} notes={notes} />;
  const tabs = resultTabs.filter((tab) => tab.applies?.(run) ?? true);
  const tab = tabs.find(({ id }) => id === address.get('tab')) ?? resultTabs[0];
  return (
    <>
      <StatusLine correlation={run.id} actions={actions}>
        <RunState run={run} />
        {run.invocation && <RunOutcome invocation={run.invocation} />}
      </StatusLine>
      {notes}
      {run.open && <QuestionOfRun key={run.open.id} invocationId={run.id} open={run.open} />}
      <Tabs
        label="Result views"
        tabs={tabs}
        selected={tab.id}
        onSelect={(id) => address.set({ tab: id === resultTabs[0].id ? '' : id })}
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
