import { ArrowLeftRight, GitCompareArrows } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import type { EvalRun } from '../../../client/browser.ts';
import { IconButton } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { newRunPath, useStep } from './address.ts';
import { Comparison, type Sides } from './comparison.tsx';
import { baseline, formatDay, runName, runStates, versionName } from './words.ts';

const measured = (run: EvalRun | undefined): string | undefined =>
  run?.versions.findLast((version) => version !== baseline) ?? run?.versions[0];

/** The run before it with another version under the same Eval, else its own other version, else any run. */
function usualBase(runs: EvalRun[], candidate: EvalRun): EvalRun {
  const earlier = runs.slice(runs.indexOf(candidate) + 1);
  const fair = earlier.filter((run) => run.eval === candidate.eval && run.status === 'completed');
  const other = fair.find((run) => measured(run) !== measured(candidate));
  return other ?? (candidate.versions.length > 1 ? candidate : (fair[0] ?? earlier[0] ?? candidate));
}

interface SidePickerProps {
  label: string;
  side: 'base' | 'candidate';
  sides: Sides;
  runs: EvalRun[];
}

function SidePicker({ label, side, sides, runs }: SidePickerProps): ReactNode {
  const step = useStep();
  const versionKey = `${side}Version` as const;
  const chosen = runs.find(({ id }) => id === sides[side]);
  return (
    <>
      <span className="muted">{label}</span>
      <select
        aria-label={`${label} run`}
        value={sides[side]}
        onChange={({ target }) => step({ [side]: target.value, [versionKey]: undefined })}
      >
        {!chosen && <option>{sides[side]}</option>}
        {runs.map((run) => (
          <option key={run.id} value={run.id}>
            {[formatDay(run.createdAt), runName(run), run.eval, run.id].join(' · ')}
            {run.status !== 'completed' && ` · ${runStates[run.status].label}`}
          </option>
        ))}
      </select>
      {chosen && (
        <select
          aria-label={`${label} version`}
          className="eval-version"
          value={sides[versionKey]}
          onChange={({ target }) => step({ [versionKey]: target.value })}
        >
          {chosen.versions.map((version) => (
            <option key={version} value={version}>
              {versionName(version)}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

function Compared({ runs, newest }: { runs: EvalRun[]; newest: EvalRun }): ReactNode {
  const query = useQuery();
  const step = useStep();
  const runOf = (runId: string): EvalRun | undefined => runs.find(({ id }) => id === runId);
  const candidate = query.get('candidate') || newest.id;
  const base = query.get('base') || usualBase(runs, runOf(candidate) ?? newest).id;
  const candidateVersion = query.get('candidateVersion') || measured(runOf(candidate));
  const sibling = runOf(base)?.versions.findLast(
    (version) => base === candidate && version !== candidateVersion,
  );
  const baseVersion = query.get('baseVersion') || sibling || measured(runOf(base));
  const sides = { base, candidate, baseVersion, candidateVersion };
  // Naming the runs in the address keeps a later run from changing what is being read.
  useEffect(() => {
    if (!query.get('base') || !query.get('candidate')) query.set({ base, candidate });
  });
  const swap = (): void =>
    step({ base: candidate, candidate: base, baseVersion: candidateVersion, candidateVersion: baseVersion });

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
