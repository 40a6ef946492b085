import { CircleHelp, TrendingDown, TrendingUp, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EvalComparison, EvalRun } from '../../../client/browser.ts';
import { evalVerdicts, points, whole } from '../../../client/words.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Notice, Section } from '../../ui/blocks.tsx';
import { samplesHref } from './address.ts';
import { Axis, DifferencePlot, PlotHeading } from './plot.tsx';
import { ScoreTable, Table, Verdict } from './score-table.tsx';
import { CaseCell } from './scorecard.tsx';
import { useShownItems } from './show-more.tsx';
import { useResultsOf } from './use-runs.ts';
import { pointRange, runStates, versionName } from './words.ts';

export interface Sides {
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

export function Comparison({ sides, runs }: { sides: Sides; runs: EvalRun[] }): ReactNode {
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
