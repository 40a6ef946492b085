import type { ComponentProps, ReactNode } from 'react';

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
