import { X } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import type { ControlProps } from './controls.tsx';
import { FormState } from './form-state.ts';
import { blankValue } from './values.ts';

export interface FieldProps extends Omit<ControlProps, 'element'> {
  /** An item of a list or a map, which cannot be absent. */
  isEntry?: boolean;
  onRemove?: () => void;
}

export function FieldHead(props: FieldProps & { id: string }): ReactNode {
  const { id, isEntry, onRemove, name, pointer, shape, value, required, onChange } = props;
  const { texts } = use(FormState);
  const [beforeNull, setBeforeNull] = useState<unknown>();
  function replace(next: unknown): void {
    texts.drop(pointer);
    onChange(next);
  }
  function toggleNull(): void {
    setBeforeNull(value);
    replace(value === null ? (beforeNull ?? (isEntry ? blankValue(shape) : undefined)) : null);
  }
  return (
    <div className="row field-head">
      <label htmlFor={id} className="truncate" title={name}>
        {name || '""'}
      </label>
      <span className="muted field-hint truncate" title={shape.hint}>
        {shape.hint}
        {required && !isEntry && ' · required'}
      </span>
      {shape.nullable && (
        <Button
          variant="quiet"
          aria-label={`Set ${name} to null`}
          aria-pressed={value === null}
          onClick={toggleNull}
        >
          null
        </Button>
      )}
      {onRemove && <IconButton icon={X} label={`Remove ${name}`} onClick={onRemove} />}
      {!required && value !== undefined && (
        <IconButton icon={X} label={`Unset ${name}`} onClick={() => replace(undefined)} />
      )}
    </div>
  );
}
