import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FixtureResponse, Invocation } from '../../../client/browser.ts';
import { plural } from '../../../client/words.ts';
import { dataOf, failureOf, useConnection } from '../../shared/connection/connection.ts';
import { useStatus } from '../../shared/connection/project.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { hostOf, sharedId } from './choices.ts';

const nameTaken = 'AB4803';

interface SaveFixtureProps {
  invocations: Invocation[];
  /** Each host's run is then saved as `<name>.<host>`. */
  isComparison: boolean;
  onSaved: (fixtureId: string | undefined) => void;
  onClose: () => void;
}

function Saved({ responses, isAnswered }: { responses: FixtureResponse[]; isAnswered: boolean }): ReactNode {
  const replaced = Math.max(...responses.map(({ replacedCredentials = 0 }) => replacedCredentials));
  return (
    <output>
      Saved <code>{responses.map(({ fixture }) => fixture.source).join(', ')}</code>.{' '}
      <code>agent-bundle check</code> now expects {isAnswered ? 'this result' : 'it to succeed'}, from{' '}
      {responses.some(({ hasState }) => hasState)
        ? 'a copy of the state that this run began with, which is now in the file,'
        : 'empty state,'}{' '}
      {responses[0]?.fixture.workspace === 'project' ? (
        "in the project's folder."
      ) : (
        <>
          in a scratch folder. Put any file that it needs in the fixture's <code>files</code>.
        </>
      )}
      {replaced > 0 && ` It has made-up text in place of ${plural(replaced, 'credential')}.`}
    </output>
  );
}

export function SaveFixture({ invocations, isComparison, onSaved, onClose }: SaveFixtureProps): ReactNode {
  const { client, queries } = useConnection();
  const [name, setName] = useState('');
  const [isScratch, setScratch] = useState(false);
  const { state, activeEpoch } = useStatus()?.artifact ?? {};
  const isOld = state === 'stale' || invocations.some(({ epochId }) => epochId !== activeEpoch?.id);
  const saving = useMutation({
    async mutationFn({ overwrite }: { overwrite: boolean }) {
      const responses: FixtureResponse[] = [];
      for (const { id, surface } of invocations) {
        const body = {
          invocationId: id,
          name: isComparison ? `${name}.${hostOf(surface)}` : name,
          workspace: isScratch ? ('scratch' as const) : undefined,
          overwrite,
        };
        responses.push(await dataOf(client.POST('/api/fixtures', { body })));
      }
      return responses;
    },
    onSuccess: ([first]) => onSaved(isComparison ? sharedId('project', name) : first?.fixture.id),
    onSettled: () => queries.invalidateQueries({ queryKey: ['get', '/api/application'] }),
  });
  const failure = failureOf(saving.error);
  const isTaken = failure?.code === nameTaken;
  return (
    <form
      aria-label="Save as fixture"
      className="stack strip chrome small save-fixture"
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!saving.isPending) saving.mutate({ overwrite: false });
      }}
    >
      <div className="row wrap save-fixture-row">
        {saving.data ? (
          <Saved responses={saving.data} isAnswered={invocations.every(({ outcome }) => outcome)} />
        ) : (
          <>
            <input
              // biome-ignore lint/a11y/noAutofocus: the form opens on request, for this one field
              autoFocus
              required
              aria-label="Fixture name"
              placeholder="Name, such as empty-list"
              pattern="[A-Za-z0-9][A-Za-z0-9_.\-]*"
              title="Letters, digits, dots, hyphens and underscores"
              maxLength={90}
              spellCheck={false}
              value={name}
              onChange={({ target }) => {
                setName(target.value);
                saving.reset();
              }}
            />
            <label
              className="row"
              title="Otherwise a run in the project's folder is repeated there, and what it writes stays."
            >
              <input type="checkbox" checked={isScratch} onChange={() => setScratch(!isScratch)} />
              Always in a scratch folder
            </label>
            <Button type="submit">{isOld ? "Save the earlier build's answer" : 'Save'}</Button>
            {isTaken && <Button onClick={() => saving.mutate({ overwrite: true })}>Replace</Button>}
          </>
        )}
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      {isTaken ? (
        <p role="alert" className="field-error">
          This route has a fixture of that name. Choose another, or replace it.
        </p>
      ) : (
        <Failure of={failure} />
      )}
    </form>
  );
}
