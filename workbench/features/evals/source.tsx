import { Bot, FlaskConical } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Diagnostic, EvalAgentList, EvalCaseList, EvalVersionList } from '../../../client/browser.ts';
import { failureOf, useConnection } from '../../shared/connection/connection.ts';
import { commandLine, exampleHost } from '../../shared/connection/server.ts';
import { EmptyState } from '../../ui/blocks.tsx';
import { CodeView } from '../../ui/code-view.tsx';

const mendingMs = 2000;

export interface Source {
  cases: EvalCaseList['cases'];
  agents: EvalAgentList['agents'];
  versions: EvalVersionList;
  diagnostics: Diagnostic[];
}

/** No event says that `.workbench/` has changed. It is read on return to the window, and polled while it is empty or has a mistake. */
export function useEvalSource(): { source?: Source; failure?: Diagnostic } {
  const { api } = useConnection();
  const fresh = { staleTime: 0, refetchOnWindowFocus: false };
  const cases = api.useQuery('get', '/api/evals/cases', undefined, fresh);
  const agents = api.useQuery('get', '/api/evals/agents', undefined, fresh);
  const versions = api.useQuery('get', '/api/evals/versions', undefined, fresh);
  const failure = failureOf(cases.error ?? agents.error ?? versions.error);
  const source = cases.data &&
    agents.data &&
    versions.data && { ...cases.data, agents: agents.data.agents, versions: versions.data };
  const needsWork = !source?.cases.length || source.agents.length === 0 || source.diagnostics.length > 0;

  useEffect(() => {
    function read(): void {
      if (document.hidden) return;
      for (const refetch of [cases.refetch, agents.refetch, versions.refetch])
        void refetch({ cancelRefetch: false });
    }
    const timer = needsWork ? setInterval(read, mendingMs) : undefined;
    window.addEventListener('focus', read);
    return () => {
      clearInterval(timer);
      window.removeEventListener('focus', read);
    };
  }, [needsWork, cases.refetch, agents.refetch, versions.refetch]);

  return { source, failure };
}

/** What to type when the source lacks something that every run needs. Nothing, when it does not. */
export function missingSource({ cases, agents, diagnostics }: Source): ReactNode {
  // A file with a mistake lists nothing, and is there all the same.
  if (diagnostics.length > 0) return undefined;
  if (cases.length === 0) {
    return (
      <EmptyState icon={FlaskConical} title="There are no cases yet">
        <p>A case is a prompt and a way to grade the work. Draft the first:</p>
        <CodeView text={commandLine('eval case draft case-001')} />
      </EmptyState>
    );
  }
  if (agents.length > 0) return undefined;
  return (
    <EmptyState icon={Bot} title="There are no agents yet">
      <p>An agent does the work of each case. Add one:</p>
      <CodeView text={commandLine(`eval agent add default --adapter ${exampleHost('runs')}`)} />
    </EmptyState>
  );
}
