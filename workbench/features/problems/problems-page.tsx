import { CircleCheck, CircleDashed, Hammer, Play, RefreshCw } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { ProjectStatus } from '../../../client/browser.ts';
import { plural } from '../../../client/words.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { useApplication, useStatus } from '../../shared/connection/project.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { promptFor } from '../../shared/diagnostics/text.ts';
import { EmptyState } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { countOf, ProblemGroups } from './problem-groups.tsx';
import { groupProblems } from './problems.ts';
import { useProblems, useRunChecks } from './use-problems.ts';

function repairState({ build, artifact }: ProjectStatus, isBuilding: boolean): string | undefined {
  if (isBuilding)
    return 'Building. These are from the build before: nothing is repaired until the state is Idle.';
  if (build.state !== 'failed') return undefined;
  const meanwhile =
    artifact.state === 'stale'
      ? 'Application still shows the last good build'
      : 'there is nothing to run yet';
  return `The build failed, so ${meanwhile}. Fix the source, then save or rebuild.`;
}

export function ProblemsPage(): ReactNode {
  const status = useStatus();
  const { application, failure: unread } = useApplication();
  const problems = useProblems();
  const groups = useMemo(() => groupProblems(problems), [problems]);
  const rebuild = useConnection().api.useMutation('post', '/api/project/rebuild');
  const checks = useRunChecks();

  const isBuilding = rebuild.isPending || status?.build.state === 'building';
  const unchecked = application?.uncheckedFixtures;
  const counts = [...new Set(groups.map(({ severity }) => severity))].map((severity) =>
    countOf(severity, problems.filter((problem) => problem.severity === severity).length),
  );
  return (
    <div className="pane">
      <div className="bar">
        <h1>Problems</h1>
        <span className="muted truncate">{counts.join(' · ')}</span>
        <span className="push" />
        {problems.length > 0 && (
          <CopyButton text={() => promptFor(groups.flatMap((group) => group.problems))}>
            Copy all as prompt
          </CopyButton>
        )}
        <Button
          icon={Play}
          title="Runs agent-bundle check and validate --run: the plugin's fixtures, hooks and servers"
          aria-disabled={!checks.canRun}
          onClick={checks.run}
        >
          Run checks
        </Button>
        <Button
          icon={RefreshCw}
          shortcut={{ key: 'b', mod: true }}
          aria-disabled={isBuilding}
          onClick={() => rebuild.mutate({ body: {} })}
        >
          Rebuild
        </Button>
      </div>
      <output aria-label="Repair" className="problems-state">
        {status && problems.length > 0 && repairState(status, isBuilding)}
      </output>
      <output aria-label="Run checks" className="problems-state">
        {checks.summary ??
          (problems.length > 0 && unchecked && `Not checked yet: ${plural(unchecked, 'fixture')}.`)}
      </output>
      {checks.skipped.length > 0 && (
        <details className="problems-state problems-skipped">
          <summary>What was skipped</summary>
          <ul>
            {checks.skipped.map(({ subject, name, reason }) => (
              <li key={`${subject} ${name}`}>
                <code>{subject}</code> {name}: {reason}
              </li>
            ))}
          </ul>
        </details>
      )}
      <Failure of={rebuild.error ?? checks.failure ?? unread} />
      {problems.length > 0 && <ProblemGroups groups={groups} />}
      {status && application && problems.length === 0 && (
        <div className="scroll">
          {isBuilding || !status.build.lastAttempt ? (
            <EmptyState icon={Hammer} title="Building">
              What the build finds will be listed here.
            </EmptyState>
          ) : unchecked ? (
            <EmptyState icon={CircleDashed} title={`${plural(unchecked, 'fixture')} not checked`}>
              The last build was clean. Press Run checks to run its fixtures and hooks.
            </EmptyState>
          ) : (
            <EmptyState icon={CircleCheck} title="No problems">
              The last build was clean. Open Application to run it.
            </EmptyState>
          )}
        </div>
      )}
    </div>
  );
}
