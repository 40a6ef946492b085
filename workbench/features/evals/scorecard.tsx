import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { EvalDifference, EvalScorecard, EvalStats } from '../../../client/browser.ts';
import { dollars, duration, evalVerdicts, percent, points, type Tone, whole } from '../../../client/words.ts';
import { Badge, Section } from '../../ui/blocks.tsx';
import { samplesHref } from './address.ts';
import { Plot, PlotHeading } from './plot.tsx';
import { useShownItems } from './show-more.tsx';
import { baseline, pointRange, scoreRange, versionName } from './words.ts';
import './tables.css';

/** What a score leaves out, and what it should not be read without. */
function Caveats({ stats }: { stats: EvalStats }): ReactNode {
  return (
    <>
      {stats.modelGraded && <Badge tone="accent">Model-graded</Badge>}
      {stats.inconclusive > 0 && <Badge tone="warning">{`${whole(stats.inconclusive)} inconclusive`}</Badge>}
      {stats.ungraded > 0 && <Badge>{`${whole(stats.ungraded)} ungraded`}</Badge>}
      {stats.hooksNotRun > 0 && <Badge tone="warning">{`${whole(stats.hooksNotRun)} without hooks`}</Badge>}
    </>
  );
}

function Score({ stats: { score } }: { stats: EvalStats }): ReactNode {
  return score === undefined ? <span className="muted">No score</span> : <strong>{percent(score)}</strong>;
}

function Passes({ stats: { passed, failed } }: { stats: EvalStats }): ReactNode {
  return (
    passed + failed > 0 && (
      <span className="muted">{`${whole(passed)}/${whole(passed + failed)} passed`}</span>
    )
  );
}

export function Verdict({ verdict, value, interval, reason }: EvalDifference): ReactNode {
  return (
    <>
      <Badge tone={evalVerdicts[verdict].tone}>{evalVerdicts[verdict].label}</Badge>
      {value !== undefined && interval && (
        <small className="muted">{`${points(value)} points (${pointRange(interval)})`}</small>
      )}
      {reason && <small className="muted eval-verdict-reason">{reason}</small>}
    </>
  );
}

/** A wide table scrolls by itself, also from the keyboard. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the table
    <div tabIndex={0} className="card eval-table">
      <table aria-label={label}>{children}</table>
    </div>
  );
}

interface ScoreRow {
  key: string;
  version: string;
  /** The agent, or the side of a comparison. */
  note: string;
  stats: EvalStats;
  isCurrent?: boolean;
  overBaseline?: EvalDifference;
}

const means = [
  { label: 'Time', field: 'meanDurationMs', format: duration },
  { label: 'Tokens', field: 'meanTokens', format: whole },
  { label: 'Cost', field: 'meanCostUsd', format: dollars },
] as const;

export function ScoreTable({ rows }: { rows: ScoreRow[] }): ReactNode {
  const reported = means.filter(({ field }) => rows.some(({ stats }) => stats[field] !== undefined));
  const hasBaseline = rows.some(({ overBaseline }) => overBaseline);
  return (
    <>
      <Table label="Scores">
        <thead>
          <tr>
            <th>Version</th>
            <PlotHeading scale="score" />
            <th>Score</th>
            <th>Samples</th>
            {hasBaseline && <th>Against no plugin</th>}
            {reported.map(({ label }) => (
              <th key={label} className="eval-figure">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, version, note, stats, isCurrent, overBaseline }) => (
            <tr key={key}>
              <th scope="row">
                <strong>{versionName(version)}</strong> {isCurrent && <Badge tone="accent">Current</Badge>}
                <small className="muted">{note}</small>
              </th>
              <td className="eval-plot-cell">
                <Plot
                  scale="score"
                  tone={version === baseline ? 'neutral' : 'accent'}
                  value={stats.score}
                  interval={stats.interval}
                />
              </td>
              <td>
                <Score stats={stats} />
                {stats.interval && <small className="muted">{scoreRange(stats.interval)}</small>}
              </td>
              <td>
                <Passes stats={stats} />
                <small className="eval-caveats">
                  <Caveats stats={stats} />
                </small>
              </td>
              {hasBaseline && <td>{overBaseline && <Verdict {...overBaseline} />}</td>}
              {reported.map(({ label, field, format }) => (
                <td key={label} className="eval-figure">
                  {stats[field] === undefined ? <span title="Not reported">–</span> : format(stats[field])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="muted small eval-legend">
        A dot is the mean score, with credit for each check that passed, and its bar the 95% confidence
        interval. Time, tokens and cost are means for one sample, where they were reported.
      </p>
    </>
  );
}

function toneOf({ passed, failed }: EvalStats): Tone {
  if (passed > 0) return failed > 0 ? 'warning' : 'success';
  return failed > 0 ? 'danger' : 'neutral';
}

/** One case's result, which leads to its samples. */
export function CaseCell({ stats, href }: { stats: EvalStats; href: string }): ReactNode {
  if (stats.samples === 0) return <span className="muted">No samples</span>;
  return (
    <Link
      href={href}
      className="row wrap eval-cell"
      data-tone={toneOf(stats)}
      title={stats.interval && `95% interval: ${scoreRange(stats.interval)}`}
    >
      <Score stats={stats} /> <Passes stats={stats} /> <Caveats stats={stats} />
    </Link>
  );
}

type Row = EvalScorecard['rows'][number];

/** A version and an agent have several rows when their cases ran with different settings. */
const keyOf = ({ version, agent, cases }: Row): string => `${version}/${agent}/${cases[0]?.caseId}`;

const agentLabel = ({ agent, earlierSettings }: Row): string =>
  earlierSettings ? `${agent} (earlier settings)` : agent;

function Cases({ scorecard: { caseIds, rows } }: { scorecard: EvalScorecard }): ReactNode {
  const { shown, more } = useShownItems(caseIds);
  const columns = rows.map((row) => ({
    ...row,
    key: keyOf(row),
    cells: new Map(row.cases.map((cell) => [cell.caseId, cell])),
  }));
  return (
    <Section title="By case">
      <Table label="Cases">
        <thead>
          <tr>
            <th>Case</th>
            {columns.map((column) => (
              <th key={column.key}>
                <strong>{versionName(column.version)}</strong> {agentLabel(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((caseId) => (
            <tr key={caseId}>
              <th scope="row">{caseId}</th>
              {columns.map(({ key, version, agent, cells }) => {
                const { stats, runId } = cells.get(caseId) ?? {};
                return (
                  <td key={key} className="eval-case">
                    {stats && runId ? (
                      <CaseCell stats={stats} href={samplesHref(runId, version, agent, caseId)} />
                    ) : (
                      <span className="muted">No samples</span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
      {more}
    </Section>
  );
}

/** Memoised, since a live run's counts change far more often than its scorecard. */
export const Scorecard = memo(function Scorecard({ scorecard }: { scorecard: EvalScorecard }): ReactNode {
  const { length: planned } = scorecard.caseIds;
  const rows = scorecard.rows.map((row) => ({
    ...row,
    key: keyOf(row),
    note: agentLabel(row) + (row.cases.length < planned ? ` · ${row.cases.length} of ${planned} cases` : ''),
    stats: row.total,
    isCurrent: row.version === scorecard.current,
  }));
  return (
    <div className="stack padded eval-report">
      <ScoreTable rows={rows} />
      <Cases scorecard={scorecard} />
    </div>
  );
});
