import { skipToken, useQuery } from '@tanstack/react-query';
import type { Diagnostic, Validation } from '../../client/browser.ts';
import { useConnection } from '../connection/connection.ts';
import { failureOf } from '../connection/failure.ts';
import { useStatus } from '../connection/project.ts';
import { plural } from '../ui/format.ts';

interface RunChecks {
  /** Absent until the checks have run on the active build. */
  found: Diagnostic[] | undefined;
  summary: string | undefined;
  failure: Diagnostic | undefined;
  canRun: boolean;
  run(): void;
}

const queryKey = ['validation'];

function summaryOf(last: Validation | undefined, epochId: string | undefined): string | undefined {
  if (!last) return undefined;
  if (last.epochId !== epochId) return 'The plugin has changed since the checks ran. Run them again.';
  const { length } = last.diagnostics;
  return `The checks ran, and found ${length === 0 ? 'nothing' : plural(length, 'problem')}.`;
}

/** The checks that execute the plugin. Only `run` starts them, so the query is a store with no fetch. */
export function useRunChecks(): RunChecks {
  const { api, queries } = useConnection();
  const epochId = useStatus()?.artifact.activeEpoch?.id;
  const { data: last } = useQuery<Validation>({ queryKey, queryFn: skipToken, gcTime: Infinity });
  const { mutate, isPending, error } = api.useMutation('post', '/api/project/validation', {
    onSuccess: (validation) => queries.setQueryData(queryKey, validation),
  });
  return {
    found: last?.epochId === epochId ? last?.diagnostics : undefined,
    summary: isPending ? "Running the plugin's hooks and servers." : summaryOf(last, epochId),
    failure: failureOf(error),
    canRun: epochId !== undefined && !isPending,
    run: () => mutate({}),
  };
}
