import { useMemo } from 'react';
import type { Diagnostic } from '../../../client/browser.ts';
import { useApplication, useStatus } from '../../shared/connection/project.ts';
import { problemsOf } from './problems.ts';
import { useRunChecks } from './use-run-checks.ts';

export function useProblems(): Diagnostic[] {
  const status = useStatus();
  const { application } = useApplication();
  const { found } = useRunChecks();
  return useMemo(() => problemsOf(status, application, found), [status, application, found]);
}
