import { useMutation } from '@tanstack/react-query';
import { Save, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Refusal, SaveFixtureRequest } from '../../client/browser.ts';
import { useConnection } from '../connection/connection.ts';
import { failureOf } from '../connection/failure.ts';
import { DiagnosticList } from '../problems/diagnostic-list.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import './save-fixture.css';

const nameTaken = 'AB4803';

type Unnamed<Request> = Request extends unknown ? Omit<Request, 'name'> : never;

interface SaveFixtureProps {
  /** One with a suffix is saved as `<name>.<suffix>`. */
  sources: { content: Unnamed<SaveFixtureRequest>; suffix?: string }[];
  /** What `check` will expect of the fixture, in words. */
  expected?: string;
  onClose: () => void;
}

export function SaveFixtureButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <Button variant="quiet" icon={Save} title="Save as fixture" onClick={onClick}>
      <span className="status-label">Save as fixture</span>
    </Button>
  );
}

export function SaveFixture({ sources, expected = 'this outcome', onClose }: SaveFixtureProps): ReactNode {
  const { client, queries } = useConnection();
  const [name, setName] = useState('');
  const saving = useMutation<string[], Refusal | Error, { overwrite: boolean }>({
    async mutationFn({ overwrite }) {
      const files: string[] = [];
      for (const { content, suffix } of sources) {
        const body = { ...content, name: suffix ? `${name}.${suffix}` : name, overwrite };
        const { data, error } = await client.POST('/api/fixtures', { body });
        if (!data) throw error;
        files.push(data.fixture.source ?? data.fixture.name);
      }
      return files;
    },
    onSettled: () => queries.invalidateQueries({ queryKey: ['get', '/api/application'] }),
  });
  const failure = failureOf(saving.error);
  const isTaken = failure?.code === nameTaken;
  return (
    <form
      aria-label="Save as fixture"
      className="save-fixture"
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!saving.isPending) saving.mutate({ overwrite: false });
      }}
    >
      <div className="save-fixture-row">
        {saving.data ? (
          <output>
            Saved <code>{saving.data.join(', ')}</code>. <code>agent-bundle check</code> now expects{' '}
            {expected}.
          </output>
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
            <Button type="submit">Save</Button>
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
        <DiagnosticList diagnostics={failure ? [failure] : []} />
      )}
    </form>
  );
}
