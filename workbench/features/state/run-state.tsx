import { Database } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InvocationProps } from '../../shared/runs/live-run.ts';
import { LinkButton } from '../../ui/button.tsx';
import { DiffView, JsonView } from '../../ui/code-view.tsx';
import { printJson } from '../../ui/json.ts';

/** What one run did to the state. */
export function RunStateView({ invocation: { state } }: InvocationProps): ReactNode {
  if (!state) return null;
  const { before, after, isSeeded } = state;
  const isChanged = after.revision !== before.revision;
  return (
    <div className="padded stack">
      <div className="row wrap">
        <p className="muted">
          {isChanged
            ? `From revision ${before.revision} to ${after.revision}.`
            : `Unchanged, at revision ${after.revision}.`}
          {isSeeded && ' This run had a disposable state of its own.'}
        </p>
        <span className="push" />
        <LinkButton icon={Database} href="/advanced/state">
          Stored state
        </LinkButton>
      </div>
      {isChanged ? (
        <DiffView
          label="Changes in the state"
          before={printJson(before.state)}
          after={printJson(after.state)}
        />
      ) : (
        <JsonView value={after.state} />
      )}
    </div>
  );
}
