import {
  ArrowLeftRight,
  CircleHelp,
  GitCompareArrows,
  TrendingDown,
  TrendingUp,
  TriangleAlert,
} from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import type { EvalComparison, EvalRun } from '../../../client/browser.ts';
import { evalVerdicts, points, whole } from '../../../client/words.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { useAddress } from '../../ui/address.ts';
import { EmptyState, Notice, Section } from '../../ui/blocks.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Select, type SelectOption } from '../../ui/select.tsx';
import { newRunPath, samplesHref } from './address.ts';
import { Axis, DifferencePlot, PlotHeading } from './plot.tsx';
import { CaseCell, ScoreTable, Table, Verdict } from './scorecard.tsx';
import { useShownItems } from './show-more.tsx';
import { useResultsOf } from './use-runs.ts';
import { baseline, formatDay, pointRange, runName, runStates, versionName, versionOption } from './words.ts';

interface Sides {
  base: string;
  candidate: string;
  baseVersion?: string;
  candidateVersion?: string;
}

const icons = {
  better: TrendingUp,
  worse: TrendingDown,
  'too-few-samples': CircleHelp,
  'not-comparable': TriangleAlert,
};

function Headline({ base, candidate, difference }: EvalComparison): ReactNode {
  const { verdict, value, interval, reason } = difference;
  const Icon = icons[verdict];
  return (
    <section aria-label="Verdict" className="row wrap eval-headline" data-tone={evalVerdicts[verdict].tone}>
      <div>
        <h2 className="row eval-verdict">
          <Icon />
          <strong>{evalVerdicts[verdict].label}</strong>
        </h2>
        {reason && <p>{reason}</p>}
        {value !== undefined && interval && (
          <p>
            {`${versionName(candidate.version)} against ${versionName(base.version)}: ${points(value)} points, with a 95% interval of ${pointRange(interval)}.`}
            {verdict === 'too-few-samples' && ' It includes 0, so run more samples or cases.'}
          </p>
        )}
      </div>
      <div>
        <DifferencePlot {...difference} />
        <Axis scale="difference" />
      </div>
    </section>
  );
}

function Cases({ comparison: { base, candidate, cases } }: { comparison: EvalComparison }): ReactNode {
  const { shown, more } = useShownItems(
    cases.toSorted((one, other) => (one.difference.value ?? 0) - (other.difference.value ?? 0)),
  );
  return (
    <Section title="By case, from the largest loss to the largest gain">
      <Table label="Cases">
        <thead>
          <tr>
            <th>Case</th>
            <th>
              <strong>{versionName(base.version)}</strong> base
            </th>
            <th>
              <strong>{versionName(candidate.version)}</strong> candidate
            </th>
            <PlotHeading scale="difference" />
            <th>Difference</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ caseId, baseAgent, candidateAgent, difference, ...stats }) => (
            <tr key={`${caseId}/${baseAgent}`}>
              <th scope="row">
                {caseId}
                <small className="muted">{[...new Set([baseAgent, candidateAgent])].join(' → ')}</small>
              </th>
              <td className="eval-case">
                <CaseCell
                  stats={stats.base}
                  href={samplesHref(base.runId, base.version, baseAgent, caseId)}
                />
              </td>
              <td className="eval-case">
                <CaseCell
                  stats={stats.candidate}
                  href={samplesHref(candidate.runId, candidate.version, candidateAgent, caseId)}
                />
              </td>
              <td className="eval-plot-cell">
                <DifferencePlot {...difference} />
              </td>
              <td>
                <Verdict {...difference} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {more}
    </Section>
  );
}

function Comparison({ sides, runs }: { sides: Sides; runs: EvalRun[] }): ReactNode {
  const { data, error, refetch } = useConnection().api.useQuery(
    'get',
    '/api/evals/comparisons',
    { params: { query: sides } },
    { staleTime: 0 },
  );
  useResultsOf(runs, refetch);
  if (error || !data) return <Failure of={error} />;
  const { base, candidate } = data;
  return (
    <div className="scroll">
      <div className="stack padded eval-report">
        <Headline {...data} />
        {runs.map(
          ({ id, status, progress }) =>
            status !== 'completed' && (
              <Notice key={id} tone="warning">
                <strong>{runStates[status].label}</strong>
                {`${id} has ${whole(progress.finished)} of its ${whole(progress.total)} samples, and only those count.`}
              </Notice>
            ),
        )}
        <ScoreTable
          rows={[
            { ...base, key: 'base', note: 'base' },
            { ...candidate, key: 'candidate', note: 'candidate' },
          ]}
        />
        <Cases comparison={data} />
      </div>
    </div>
  );
}

const measured = (run: EvalRun | undefined): string | undefined =>
  run?.versions.findLast((version) => version !== baseline) ?? run?.versions[0];

/** The base to start with: an earlier run of another version under the same Eval, else this run if it has two versions, else any. */
function usualBase(runs: EvalRun[], candidate: EvalRun): EvalRun {
  const earlier = runs.slice(runs.indexOf(candidate) + 1);
  const fair = earlier.filter((run) => run.eval === candidate.eval && run.status === 'completed');
  const other = fair.find((run) => measured(run) !== measured(candidate));
  return other ?? (candidate.versions.length > 1 ? candidate : (fair[0] ?? earlier[0] ?? candidate));
}

function runOption(run: EvalRun): SelectOption<string> {
  const state = run.status === 'completed' ? [] : [runStates[run.status].label];
  return [run.id, [formatDay(run.createdAt), runName(run), run.eval, run.id, ...state].join(' · ')];
}

interface SidePickerProps {
  label: string;
  side: 'base' | 'candidate';
  sides: Sides;
  runs: EvalRun[];
}

function SidePicker({ label, side, sides, runs }: SidePickerProps): ReactNode {
  const address = useAddress();
  const versionKey = `${side}Version` as const;
  const chosen = runs.find(({ id }) => id === sides[side]);
  return (
    <>
      <span className="muted">{label}</span>
      <Select
        aria-label={`${label} run`}
        options={[...(chosen ? [] : [sides[side]]), ...runs.map(runOption)]}
        value={sides[side]}
        onChange={(id) => address.go({ [side]: id, [versionKey]: undefined })}
      />
      {chosen && (
        <Select
          aria-label={`${label} version`}
          className="eval-version"
          options={chosen.versions.map(versionOption)}
          value={sides[versionKey]}
          onChange={(version) => address.go({ [versionKey]: version })}
        />
      )}
    </>
  );
}

function Compared({ runs, newest }: { runs: EvalRun[]; newest: EvalRun }): ReactNode {
  const address = useAddress();
  const runOf = (runId: string): EvalRun | undefined => runs.find(({ id }) => id === runId);
  const candidate = address.get('candidate') || newest.id;
  const base = address.get('base') || usualBase(runs, runOf(candidate) ?? newest).id;
  const candidateVersion = address.get('candidateVersion') || measured(runOf(candidate));
  const sibling = runOf(base)?.versions.findLast(
    (version) => base === candidate && version !== candidateVersion,
  );
  const baseVersion = address.get('baseVersion') || sibling || measured(runOf(base));
  const sides = { base, candidate, baseVersion, candidateVersion };
  // Naming the runs in the address keeps a later run from changing what is being read.
  useEffect(() => {
    if (!address.get('base') || !address.get('candidate')) address.set({ base, candidate });
  });
  const swap = (): void =>
    address.go({
      base: candidate,
      candidate: base,
      baseVersion: candidateVersion,
      candidateVersion: baseVersion,
    });

  return (
    <div className="pane">
      <div className="bar eval-sides">
        <SidePicker label="Base" side="base" sides={sides} runs={runs} />
        <IconButton icon={ArrowLeftRight} label="Swap" onClick={swap} />
        <SidePicker label="Candidate" side="candidate" sides={sides} runs={runs} />
      </div>
      {base === candidate && baseVersion && baseVersion === candidateVersion ? (
        <EmptyState icon={GitCompareArrows} title="Both sides are the same">
          Choose another run or version above, or change the plugin and{' '}
          <Link href={newRunPath}>start a run</Link>.
        </EmptyState>
      ) : (
        <Comparison sides={sides} runs={runs.filter(({ id }) => id === base || id === candidate)} />
      )}
    </div>
  );
}

export function CompareView({ runs }: { runs: EvalRun[] }): ReactNode {
  const newest = runs.find(({ status }) => status === 'completed') ?? runs[0];
  if (newest) return <Compared runs={runs} newest={newest} />;
  return (
    <EmptyState icon={GitCompareArrows} title="There are no runs to compare">
      <Link href={newRunPath}>Start a run</Link> before a change and another after it, here or with{' '}
      <code>agent-bundle eval run --grade</code>.
    </EmptyState>
  );
}
