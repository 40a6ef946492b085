import { X } from 'lucide-react';
import { type ReactNode, use, useId, useState } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import type { ControlProps } from './controls.tsx';
import { FormState } from './form-state.ts';
import { Control } from './groups.tsx';
import { messagesAt, objection } from './model.ts';
import { anyShape, type Shape } from './shape.ts';
import { blankValue, canShow } from './values.ts';
import './field.css';

interface FieldProps extends Omit<ControlProps, 'element'> {
  /** An item of a list or a map, which cannot be absent. */
  isEntry?: boolean;
  onRemove?: () => void;
}

/** Pydantic titles every field with its own name, which says nothing new. */
function noteOf(name: string, { description, title }: Shape): string | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  return description ?? (title && letters(title) !== letters(name) ? title : undefined);
}

function FieldHead({
  id,
  isEntry,
  onRemove,
  name,
  pointer,
  shape,
  value,
  required,
  onChange,
}: FieldProps & { id: string }): ReactNode {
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
    <div className="field-head">
      <label htmlFor={id} className="truncate" title={name}>
        {name || '""'}
      </label>
      <span className="field-hint truncate" title={shape.hint}>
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

export function Field(props: FieldProps): ReactNode {
  const { name, pointer, value, required, isEntry } = props;
  const id = useId();
  const { errors, texts } = use(FormState);
  const typed = texts.at(pointer, value);
  const { kind } = props.shape;
  const takesText = kind === 'number' || kind === 'integer' || kind === 'union';
  const isEmptied = value === null && isEntry && takesText;
  // Once a value needs the JSON control it keeps it, so that the control does not change under the cursor.
  const [wasMisfit, setWasMisfit] = useState(false);
  const isMisfit = (!canShow(props.shape, value) && !isEmptied) || (typed?.error !== undefined && !takesText);
  if (isMisfit && !wasMisfit) setWasMisfit(true);
  const shape = isMisfit || wasMisfit ? anyShape : props.shape;
  const judged = messagesAt(errors, pointer, shape, value);
  const advice = typed?.error ? undefined : objection(props.shape, value);
  const messages = judged.length === 0 && advice ? [advice] : judged;
  const isRoot = pointer === '';
  const element = {
    id,
    'aria-label': isRoot ? name : undefined,
    'aria-describedby': `${id}-notes`,
    'aria-invalid': messages.length > 0,
    'aria-required': required,
  };
  const isGroup = shape.kind === 'object' || shape.kind === 'array' || shape.kind === 'union';
  const group =
    isGroup && !isRoot ? { role: 'group', 'aria-label': name, 'aria-describedby': `${id}-notes` } : {};
  const note = !isRoot && noteOf(name, props.shape);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears focus leave the control inside
    <div className="field" data-root={isRoot || undefined} {...group} onBlur={() => setWasMisfit(false)}>
      {!isRoot && <FieldHead {...props} id={id} />}
      <Control {...props} shape={shape} element={element} />
      <div id={`${id}-notes`} className="field-notes">
        {messages.map((message) => (
          <p key={message} className="field-error">
            {message}
          </p>
        ))}
        {note && <p>{note}</p>}
      </div>
    </div>
  );
}
