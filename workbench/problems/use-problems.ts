import { useMemo } from 'react';
import type { Diagnostic } from '../../client/browser.ts';
import { useApplication, useStatus } from '../connection/project.ts';
import { problemsOf } from './problems.ts';

export function useProblems(): Diagnostic[] {
  const status = useStatus();
  const { application } = useApplication();
  return useMemo(() => problemsOf(status, application), [status, application]);
}
