import type { ReactNode } from 'react';
import type { FixtureListing } from '../../../client/browser.ts';
import { allHosts } from './choices.ts';
import type { Draft, Setup } from './use-draft.ts';

const origins = { project: 'In this project', 'built-in': 'Built in' };

/** It shows the fixture that the input equals, so it cannot go on naming one that has been edited. */
export function FixturePicker({
  draft,
  onPick,
}: {
  draft: Draft;
  onPick: (setup: Setup) => void;
}): ReactNode {
  const { fixtures, choice, fixture: current } = draft;
  function labelOf(fixture: FixtureListing): string {
    const { label } = draft.setupOf(fixture);
    const hosts = choice.label === allHosts ? Object.keys(fixture.input ?? {}) : undefined;
    if (hosts && hosts.length < choice.surfaces.length) return `${fixture.name} (only ${hosts.join(', ')})`;
    return label === choice.label ? fixture.name : `${fixture.name} (${label})`;
  }
  return (
    <label className="row small fixture-picker">
      <span className="muted">Fixture</span>
      <select
        aria-label="Fixture"
        disabled={fixtures.length === 0}
        value={current?.id ?? ''}
        onChange={({ target }) => {
          const fixture = fixtures.find(({ id }) => id === target.value);
          if (fixture) onPick(draft.setupOf(fixture));
          else draft.pickFixture();
        }}
      >
        {current?.origin !== 'built-in' && (
          <option value="">{fixtures.length > 0 ? 'Your own input' : 'None saved yet'}</option>
        )}
        {Object.entries(origins).map(([origin, label]) => {
          const members = fixtures.filter((fixture) => fixture.origin === origin);
          return (
            members.length > 0 && (
              <optgroup key={origin} label={label}>
                {members.map((fixture) => (
                  <option key={fixture.id} value={fixture.id}>
                    {labelOf(fixture)}
                  </option>
                ))}
              </optgroup>
            )
          );
        })}
      </select>
    </label>
  );
}
