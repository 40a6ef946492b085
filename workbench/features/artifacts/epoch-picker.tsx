import type { ReactNode } from 'react';
import type { Epoch } from '../../../client/browser.ts';
import { formatTime } from '../../ui/format.ts';

interface EpochPickerProps {
  label: string;
  /** Newest first. */
  epochs: Epoch[];
  selected: string;
  onSelect: (epochId: string) => void;
}

export function EpochPicker({ label, epochs, selected, onSelect }: EpochPickerProps): ReactNode {
  return (
    <select aria-label={label} value={selected} onChange={({ target }) => onSelect(target.value)}>
      {epochs.map(({ id, createdAt }, index) => (
        <option key={id} value={id}>
          {`${id} · ${formatTime(createdAt).slice(0, 8)}${index === 0 ? ' · latest' : ''}`}
        </option>
      ))}
      {!epochs.some(({ id }) => id === selected) && <option value={selected}>{selected} · gone</option>}
    </select>
  );
}
