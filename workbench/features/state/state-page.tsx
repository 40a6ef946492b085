import { Database, RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { StateListing, StateRoute, StoredState } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { DiagnosticList, Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Badge, EmptyState, ScrollArea } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { Dialog } from '../../ui/dialog.tsx';

/** Hooks in a host commit without a word to this server. */
const refreshMs = 1000;

function ownerOf({ workspace }: StoredState, { lifetime }: StateRoute): string {
  return workspace ?? (lifetime === 'workspace' ? 'An unknown workspace' : 'Shared by all workspaces');
}

function ResetDialog({ id, owner, onClose }: { id: string; owner: string; onClose: () => void }): ReactNode {
  const { api, queries } = useConnection();
  const reset = api.useMutation('delete', '/api/state/{stateId}', {
    onSuccess: () => queries.invalidateQueries({ queryKey: ['get', '/api/state'] }).then(onClose),
  });
  return (
    <Dialog label="Reset the state?" onClose={onClose}>
      <div className="padded stack">
        <strong className="prose">{owner}</strong>
        <p>
          What the dev server has stored here is deleted for good, and the next request starts from{' '}
          <code>initial</code>. An installed copy of the plugin keeps its own state.
        </p>
        <Failure of={reset.error} />
        <div className="row">
          <span className="push" />
          <Button onClick={onClose}>Keep it</Button>
          <Button
            variant="primary"
            aria-disabled={reset.isPending}
            onClick={() => reset.mutate({ params: { path: { stateId: id } } })}
          >
            Reset
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

function StoredCard({ stored, definition }: { stored: StoredState; definition: StateRoute }): ReactNode {
  const { id, revision, version = definition.version, state, problem } = stored;
  const [isAsking, setAsking] = useState(false);
  const owner = ownerOf(stored, definition);
  const isEmpty = revision === 0 && !problem;
  return (
    <section aria-label={owner} className="stack section">
      <div className="row">
        <h2 className={stored.workspace ? 'mono truncate' : 'truncate'} title={owner}>
          {owner}
        </h2>
        {revision > 0 && <Badge>Revision {revision}</Badge>}
        {version !== definition.version && <Badge tone="warning">Stored by version {version}</Badge>}
        <span className="push" />
        <Button icon={RotateCcw} aria-disabled={isEmpty} onClick={() => setAsking(true)}>
          Reset…
        </Button>
      </div>
      {problem && <DiagnosticList diagnostics={[problem]} />}
      {revision > 0 && <JsonView value={state} />}
      {isEmpty && (
        <p className="muted">
          Nothing is stored, so routes see <code>initial</code>.
        </p>
      )}
      {isAsking && <ResetDialog id={id} owner={owner} onClose={() => setAsking(false)} />}
    </section>
  );
}

function Listing({ definition, stored }: StateListing): ReactNode {
  if (!definition) {
    return (
      <EmptyState icon={Database} title="This build has no state">
        Default-export <code>defineState()</code> from <code>src/state.ts</code>.
      </EmptyState>
    );
  }
  if (stored.length === 0) {
    return (
      <EmptyState icon={Database} title="This state is not stored">
        It lasts for one {definition.lifetime}. The State tab of a run shows what that run did to it.
      </EmptyState>
    );
  }
  return (
    <ScrollArea aria-label="Stored state" className="padded stack">
      {stored.map((each) => (
        <StoredCard key={each.id} stored={each} definition={definition} />
      ))}
    </ScrollArea>
  );
}

export default function StatePage(): ReactNode {
  const options = { staleTime: 0, refetchInterval: refreshMs };
  const { data, error } = useConnection().api.useQuery('get', '/api/state', {}, options);
  return (
    <div className="pane">
      <div className="bar">
        <h1>State</h1>
        {data?.definition && (
          <>
            <code className="truncate">{data.definition.id}</code>
            <Badge>Lifetime: {data.definition.lifetime}</Badge>
          </>
        )}
      </div>
      <Failure of={error} />
      {data && <Listing {...data} />}
    </div>
  );
}
