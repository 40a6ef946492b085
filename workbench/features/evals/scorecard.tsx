import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { EvalScorecard, EvalStats } from '../../../client/browser.ts';
import type { Tone } from '../../../client/words.ts';
import { Section } from '../../ui/blocks.tsx';
import { samplesHref } from './address.ts';
import { Caveats, Passes, Score, ScoreTable, Table } from './score-table.tsx';
import { useShownItems } from './show-more.tsx';
import { scoreRange, versionName } from './words.ts';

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
