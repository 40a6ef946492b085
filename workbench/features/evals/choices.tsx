import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { useStored } from '../../ui/stored.ts';
import { useShownItems } from './show-more.tsx';

export interface Choice {
  name: string;
  label?: string;
  note: string;
  isUsual: boolean;
  isDraft?: boolean;
}

interface Choosing {
  choices: Choice[];
  chosen: string[];
  choose: (names: string[]) => void;
}

/** Remembers only how the choice differs from the usual one, so that a case which is added later is run. */
export function useChoices(name: string, choices: Choice[]): Choosing {
  const [stored = '', store] = useStored(`eval ${name}`);
  const flipped = new Set(stored.split(','));
  const open = choices.filter(({ isDraft }) => !isDraft);
  const differing = (names: Set<string>): string[] =>
    open.filter((each) => each.isUsual !== names.has(each.name)).map((each) => each.name);
  return { choices, chosen: differing(flipped), choose: (names) => store(differing(new Set(names)).join()) };
}

export function Choices({ legend, choices, chosen, choose }: Choosing & { legend: string }): ReactNode {
  const { shown, more } = useShownItems(choices);
  const hasAll = chosen.length === choices.filter(({ isDraft }) => !isDraft).length;
  return (
    <fieldset className="eval-choices">
      <legend>{legend}</legend>
      {choices.length > 2 && (
        <Button variant="quiet" onClick={() => choose(hasAll ? [] : choices.map(({ name }) => name))}>
          {hasAll ? 'Select none' : 'Select all'}
        </Button>
      )}
      <div className="card">
        {shown.map(({ name, label = name, note, isDraft }) => (
          <label key={name} className="row">
            <input
              type="checkbox"
              checked={chosen.includes(name)}
              disabled={isDraft}
              onChange={({ target }) =>
                choose(target.checked ? [...chosen, name] : chosen.filter((each) => each !== name))
              }
            />
            <span className="truncate">{label}</span>
            {isDraft && <Badge tone="warning">Draft</Badge>}
            <span className="muted small truncate">{note}</span>
          </label>
        ))}
        {choices.length === 0 && <p className="muted padded">None is set up, or its file has a mistake.</p>}
        {more}
      </div>
    </fieldset>
  );
}
