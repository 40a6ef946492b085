import { type ReactNode, useState } from 'react';
import { parseJson, printJson, sameJson } from './json.ts';
import type { Shape, ShapeOf } from './shape.ts';
import { optionLabel } from './values.ts';

export interface ControlProps<Of extends Shape = Shape> {
  shape: Of;
  value: unknown;
  required: boolean;
  onChange: (value: unknown) => void;
  /** Ties the element to its label, description and errors. */
  element: { id: string; 'aria-describedby': string; 'aria-invalid': boolean; 'aria-required': boolean };
}

export function absentLabel({ shape, value, required }: ControlProps): string {
  if (value === null) return 'null';
  if (value === '') return 'Empty text';
  if (shape.default !== undefined) return `Default: ${optionLabel(shape.default)}`;
  if (shape.kind !== 'choice' && shape.kind !== 'union') return '';
  return required ? 'Choose…' : 'Not set';
}

export function TextControl(props: ControlProps): ReactNode {
  const { value, required, onChange, element } = props;
  return (
    <textarea
      {...element}
      rows={1}
      spellCheck={false}
      placeholder={absentLabel(props)}
      value={typeof value === 'string' ? value : ''}
      onChange={({ target }) => onChange(target.value === '' && !required ? undefined : target.value)}
    />
  );
}

export function ChoiceControl(props: ControlProps<ShapeOf<'choice'>>): ReactNode {
  const { shape, value, onChange, element } = props;
  const index = shape.options.findIndex((option) => sameJson(option, value));
  return (
    <select
      {...element}
      value={index}
      data-absent={index < 0}
      onChange={({ target }) => onChange(shape.options[Number(target.value)])}
    >
      <option value={-1}>{absentLabel({ ...props, value: index < 0 ? value : undefined })}</option>
      {shape.options.map((option, position) => (
        <option key={JSON.stringify(option)} value={position}>
          {optionLabel(option)}
        </option>
      ))}
    </select>
  );
}

function parseNumber(text: string): ReturnType<typeof parseJson> {
  return Number.isFinite(Number(text)) ? { value: Number(text) } : { error: 'Enter a number.' };
}

/** Numbers and JSON pass through text that is not yet a value. Such text stays here, and holds the form back. */
export function ParsedControl(props: ControlProps): ReactNode {
  const { shape, value, onChange, element } = props;
  const [typed, setTyped] = useState<{ text: string; value: unknown; error?: string }>();
  const current = typed && sameJson(typed.value ?? null, value ?? null) ? typed : undefined;
  const isJson = shape.kind === 'json';
  const Element = isJson ? 'textarea' : 'input';

  function onType(text: string): void {
    const parsed =
      text.trim() === '' ? { value: undefined, error: undefined } : (isJson ? parseJson : parseNumber)(text);
    setTyped({ text, value: parsed.error ? value : parsed.value, error: parsed.error });
    if (!parsed.error) onChange(parsed.value);
  }
  return (
    <>
      <Element
        {...element}
        ref={(node: HTMLInputElement | HTMLTextAreaElement | null) =>
          node?.setCustomValidity(current?.error ?? '')
        }
        aria-invalid={element['aria-invalid'] || current?.error !== undefined}
        className={isJson ? 'mono' : undefined}
        inputMode={isJson ? undefined : 'decimal'}
        autoComplete="off"
        spellCheck={false}
        placeholder={absentLabel(props)}
        value={current?.text ?? (value === null && !isJson ? '' : printJson(value))}
        onChange={({ target }) => onType(target.value)}
      />
      {current?.error && <p className="field-error">{current.error}</p>}
    </>
  );
}
