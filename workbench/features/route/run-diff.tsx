import { ArrowLeftRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Invocation } from '../../../client/browser.ts';
import { duration, timeOfDay } from '../../../client/words.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import type { LiveRun } from '../../shared/runs/live-run.ts';
import { RunBadge } from '../../shared/runs/status-line.tsx';
import { ScrollArea, Section } from '../../ui/blocks.tsx';
import { IconButton } from '../../ui/button.tsx';
import { DiffView } from '../../ui/code-view.tsx';
import { surfaceLabel } from './choices.ts';
import { allFacets, differs } from './facets.ts';
import { useLiveRuns } from './use-live-runs.ts';
import './run-tables.css';
import { replaceParams } from '../../ui/address.ts';

interface Pair {
  before: Invocation;
  after: Invocation;
}

const facts: Record<string, (invocation: Invocation) => ReactNode> = {
  Route: ({ routeId, surface }) => `${routeId} · ${surfaceLabel(surface)}`,
  Started: ({ startedAt }) => timeOfDay(startedAt),
  Epoch: ({ epochId }) => <code>{epochId}</code>,
  Outcome: (invocation) => <RunBadge listing={invocation} />,
};

function durationsOf({ timings, startedAt, completedAt }: Invocation): Map<string, number> {
  const phases = new Map(timings.map(({ phase, durationMs }) => [phase, durationMs]));
  return phases.set('total', Date.parse(completedAt) - Date.parse(startedAt));
}

const measured = (ms: number | undefined): string => (ms === undefined ? 'not measured' : duration(ms));

function Columns({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <table aria-label={label} className="ruled run-table run-sides">
      <thead>
        <tr>
          <td />
          <th scope="col">− Before</th>
          <th scope="col">+ After</th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

function Timings({ before, after }: Pair): ReactNode {
  const [from, to] = [durationsOf(before), durationsOf(after)];
  return (
    <Columns label="Timings">
      {[...new Set([...from.keys(), ...to.keys()])].map((phase) => {
        const [was, is] = [from.get(phase), to.get(phase)];
        return (
          <tr key={phase}>
            <th scope="row">{phase}</th>
            <td>{measured(was)}</td>
            <td>
              {measured(is)}
              {was !== undefined && is !== undefined && (
                <span className="muted">{` (${is < was ? '−' : '+'}${duration(Math.abs(is - was))})`}</span>
              )}
            </td>
          </tr>
        );
      })}
    </Columns>
  );
}

function Differences({ before, after }: Pair): ReactNode {
  return (
    <div className="padded stack">
      <Columns label="Runs">
        {Object.entries(facts).map(([name, read]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{read(before)}</td>
            <td>{read(after)}</td>
          </tr>
        ))}
      </Columns>
      {allFacets(before, after).map((facet) => (
        <Section key={facet.name} title={facet.name}>
          {differs(facet) ? (
            <DiffView label={`Changes in ${facet.name}`} before={facet.before} after={facet.after} />
          ) : (
            <p className="muted">The same in both.</p>
          )}
        </Section>
      ))}
      <Section title="Timings">
        <Timings before={before} after={after} />
      </Section>
    </div>
  );
}

interface RunDiffProps {
  againstId: string;
  run: LiveRun;
  onClose: () => void;
}

/** The run on show, set against any other. */
export default function RunDiff({ againstId, run, onClose }: RunDiffProps): ReactNode {
  const [other] = useLiveRuns(againstId);
  const [before, after] = [other?.invocation, run.invocation];
  return (
    <section aria-label="Comparison" className="pane">
      <div className="bar status-line">
        <h2>Comparing two runs</h2>
        <span className="push" />
        {before && before.routeId === after?.routeId && (
          <IconButton
            icon={ArrowLeftRight}
            label="Swap the runs"
            onClick={() => replaceParams({ invocation: before.id, against: run.id })}
          />
        )}
        <IconButton icon={X} label="Close the comparison" onClick={onClose} />
      </div>
      <ScrollArea>
        <Failure of={other?.refusal} />
        {before && after && <Differences before={before} after={after} />}
        {[run.phase, other?.phase].includes('running') && (
          <p className="padded muted">Waiting for both runs to end…</p>
        )}
      </ScrollArea>
    </section>
  );
}
