import { type ComponentProps, type ReactNode, useId } from 'react';
import './segments.css';

/** A value with its words, or a value that is its own words. */
export type SelectOption<Value> = Value | readonly [Value, string];

interface SelectProps<Value> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  options: readonly SelectOption<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>({
  options,
  onChange,
  ...rest
}: SelectProps<Value>): ReactNode {
  const labels = new Map(options.map((each) => (typeof each === 'object' ? each : [each, String(each)])));
  function choose(index: number): void {
    const chosen = [...labels.keys()][index];
    if (chosen !== undefined) onChange(chosen);
  }
  return (
    <select {...rest} onChange={({ target }) => choose(target.selectedIndex)}>
      {[...labels].map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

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
