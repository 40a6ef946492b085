import { type ReactNode, useId } from 'react';
import './segments.css';

interface Segment {
  label: string;
  /** Why it cannot be chosen. */
  unavailable?: string;
}

interface SegmentsProps {
  label: string;
  segments: readonly Segment[];
  selected: string;
  onSelect: (label: string) => void;
}

/** One choice among a few, all of them in view. */
export function Segments({ label, segments, selected, onSelect }: SegmentsProps): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="segments">
      {segments.map((segment) => (
        <label key={segment.label} title={segment.unavailable}>
          <input
            type="radio"
            name={name}
            checked={segment.label === selected}
            disabled={segment.unavailable !== undefined}
            onChange={() => onSelect(segment.label)}
          />
          <span className="truncate">{segment.label}</span>
        </label>
      ))}
    </div>
  );
}
