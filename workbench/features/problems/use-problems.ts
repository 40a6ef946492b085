import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type {
  Application,
  CheckResult,
  Diagnostic,
  ProjectStatus,
  Validation,
} from '../../../client/browser.ts';
import { plural } from '../../../client/words.ts';
import { dataOf, failureOf, useConnection } from '../../shared/connection/connection.ts';
import { useApplication, useStatus } from '../../shared/connection/project.ts';
import { diagnosticKey } from '../../shared/diagnostics/text.ts';
import { byName } from '../../ui/text.ts';

const severities: Diagnostic['severity'][] = ['error', 'warning', 'info'];

/** What the last build and the run checks found, and what is wrong with the fixtures: each once, the gravest first. */
function problemsOf(
  status: ProjectStatus | undefined,
  application?: Application,
  ran: readonly Diagnostic[] = [],
): Diagnostic[] {
  if (!status) return [];
  const all = [
    ...status.source.diagnostics,
    ...(status.build.lastAttempt?.diagnostics ?? []),
    ...(application?.diagnostics ?? []),
    ...ran,
  ];
  const distinct = [...new Map(all.map((diagnostic) => [diagnosticKey(diagnostic), diagnostic])).values()];
  return severities.flatMap((severity) => distinct.filter((diagnostic) => diagnostic.severity === severity));
}

export interface ProblemGroup {
  severity: Diagnostic['severity'];
  /** Absent for problems of the whole project. */
  file: string | undefined;
  problems: Diagnostic[];
}

/** By severity, then by file, then down the file. */
export function groupProblems(problems: readonly Diagnostic[]): ProblemGroup[] {
  return severities.flatMap((severity) => {
    const sorted = problems
      .filter((problem) => problem.severity === severity)
      .sort(
        (a, b) =>
          byName(a.sourcePath ?? '', b.sourcePath ?? '') ||
          (a.line ?? 0) - (b.line ?? 0) ||
          (a.column ?? 0) - (b.column ?? 0),
      );
    const files = Map.groupBy(sorted, ({ sourcePath }) => sourcePath);
    return [...files].map(([file, own]) => ({ severity, file, problems: own }));
  });
}

interface RunChecks {
  /** What `validate --run` adds. Absent until it has run on the active build. The server keeps those of `check`. */
  found: Diagnostic[] | undefined;
  /** What `check` left out. */
  skipped: CheckResult[];
  summary: string | undefined;
  failure: Diagnostic | undefined;
  canRun: boolean;
  run(): void;
}

interface Report extends Validation {
  results: CheckResult[];
}

const queryKey = ['validation'];

function summaryOf({ diagnostics, results }: Report): string {
  const count = (wanted: CheckResult['status']): number =>
    results.filter(({ status }) => status === wanted).length;
  const problems = diagnostics.filter(({ severity }) => severity !== 'info').length + count('failed');
  if (problems === 0 && count('passed') === 0)
    return 'No fixture, hook or server could be run, so nothing was checked.';
  const found = problems === 0 ? 'nothing' : plural(problems, 'problem');
  return `The checks ran, and found ${found}: ${count('passed')} passed, ${count('skipped')} skipped.`;
}

/** The checks that execute the plugin. Only `run` starts them, so the query is a store with no fetch. */
export function useRunChecks(): RunChecks {
  const { client, queries } = useConnection();
  const { state, activeEpoch } = useStatus()?.artifact ?? {};
  const unchecked = useApplication().application?.uncheckedFixtures;
  const { data: last } = useQuery<Report>({ queryKey, queryFn: skipToken, gcTime: Infinity });
  const { mutate, isPending, error } = useMutation({
    async mutationFn(): Promise<Report> {
      const validation = await dataOf(client.POST('/api/project/validation'));
      const { results } = await dataOf(client.POST('/api/project/check'));
      await queries.invalidateQueries({ queryKey: ['get', '/api/application'] });
      return { ...validation, results };
    },
    onSuccess: (report) => queries.setQueryData(queryKey, report),
  });
  const current = state === 'active' && last?.epochId === activeEpoch?.id ? last : undefined;
  const outdated = last && 'The plugin or a fixture has changed since the checks ran. Run them again.';
  const ended = current && !unchecked ? summaryOf(current) : outdated;
  return {
    found: current?.diagnostics,
    skipped: (!unchecked && current?.results.filter(({ status }) => status === 'skipped')) || [],
    summary: isPending ? "Running the plugin's fixtures, hooks and servers." : ended,
    failure: failureOf(error),
    canRun: state === 'active' && !isPending,
    run: () => mutate(),
  };
}

export function useProblems(): Diagnostic[] {
  const status = useStatus();
  const { application } = useApplication();
  const { found } = useRunChecks();
  return useMemo(() => problemsOf(status, application, found), [status, application, found]);
}
