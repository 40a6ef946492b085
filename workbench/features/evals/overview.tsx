import { keepPreviousData } from '@tanstack/react-query';
import { ChartNoAxesGantt } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { EvalRunList } from '../../../client/browser.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { commandLine } from '../../shared/connection/server.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { useAddress } from '../../ui/address.ts';
import { EmptyState } from '../../ui/blocks.tsx';
import { CodeView } from '../../ui/code-view.tsx';
import { Select } from '../../ui/select.tsx';
import { newRunPath } from './address.ts';
import { Scorecard } from './scorecard.tsx';
import { missingSource, useEvalSource } from './source.tsx';
import { useResultsOf } from './use-runs.ts';

/** The newest evidence of every version and agent under one Eval version, at first that of the newest run. */
export function Overview({ list: { runs, diagnostics } }: { list: EvalRunList }): ReactNode {
  const address = useAddress();
  const { source, failure } = useEvalSource();
  const shown = address.get('eval') || runs[0]?.eval;
  const { data, error, refetch } = useConnection().api.useQuery(
    'get',
    '/api/evals/results',
    { params: { query: { eval: shown } } },
    { enabled: Boolean(shown), staleTime: 0, placeholderData: keepPreviousData },
  );
  useResultsOf(runs, refetch);

  const scorecard = data?.scorecards[0];
  const evals = source?.versions.evals ?? [];
  const isOutdated = evals.some(({ id, current }) => id === shown && !current);
  const unread =
    data?.diagnostics.filter(({ message }) => !diagnostics.some((each) => each.message === message)) ?? [];
  const problems = [failure ?? failureOf(error) ?? [], source?.diagnostics ?? [], diagnostics, unread].flat();

  function content(): ReactNode {
    if (scorecard?.rows.length) return <Scorecard scorecard={scorecard} />;
    if (!source || problems.length > 0 || (shown && !scorecard)) return null;
    return (
      missingSource(source) ?? (
        <EmptyState icon={ChartNoAxesGantt} title="There are no results yet">
          <p>
            <Link href={newRunPath}>Start a run</Link> here, or in a terminal:
          </p>
          <CodeView text={commandLine('eval run --grade --versions none,current')} />
        </EmptyState>
      )
    );
  }

  return (
    <section aria-label="Scorecard" className="pane">
      {shown && (
        <div className="bar">
          <h2>Scorecard</h2>
          <Select
            aria-label="Eval version"
            options={evals.toReversed().map(({ id, current }) => [id, current ? `${id} (current)` : id])}
            value={shown}
            onChange={(id) => address.set({ eval: id })}
          />
          <span className="muted truncate">
            {isOutdated
              ? 'The cases or graders have changed since these results.'
              : 'The newest evidence for each version and agent.'}
          </span>
        </div>
      )}
      <div className="scroll">
        <DiagnosticList diagnostics={problems} />
        {content()}
      </div>
    </section>
  );
}
