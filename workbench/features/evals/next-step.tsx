import { Bot, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { commandLine, exampleHost } from '../../shared/connection/server.ts';
import { CodeView } from '../../ui/code-view.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import type { Source } from './use-source.ts';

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
