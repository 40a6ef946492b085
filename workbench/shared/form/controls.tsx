import { type ReactNode, use } from 'react';
import { printJson, sameJson } from '../../ui/json.ts';
import { Select, type SelectOption } from '../../ui/select.tsx';
import { FormState } from './form-state.ts';
import { readText } from './model.ts';
import type { Shape, ShapeOf } from './shape.ts';
import { optionLabel, optionLabels } from './values.ts';

export interface ControlProps<Of extends Shape = Shape> {
  name: string;
  pointer: string;
  shape: Of;
  value: unknown;
  required: boolean;
  onChange: (value: unknown) => void;
  /** Ties the element to its label, description and errors. */
  element: {
    id: string;
    'aria-label'?: string;
    'aria-describedby': string;
    'aria-invalid': boolean;
    'aria-required': boolean;
  };
}

export function absentLabel({ shape, value, required }: ControlProps): string {
  if (value === null) return 'null';
  if (value === '') return 'Empty text';
  if (shape.default !== undefined) return `Not sent (default: ${optionLabel(shape.default)})`;
  if (shape.kind !== 'choice' && shape.kind !== 'union')
    return shape.example ? `Such as ${shape.example}` : '';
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

/** A schema may list one label twice, so an option's value is its position. -1 chooses nothing. */
export function byPosition(absent: string, labels: string[]): SelectOption<number>[] {
  return [absent, ...labels].map((label, index) => [index - 1, label]);
}

export function ChoiceControl(props: ControlProps<ShapeOf<'choice'>>): ReactNode {
  const { shape, value, onChange, element } = props;
  const index = shape.options.findIndex((option) => sameJson(option, value));
  return (
    <Select
      {...element}
      options={byPosition(
        absentLabel({ ...props, value: index < 0 ? value : undefined }),
        optionLabels(shape),
      )}
      value={index}
      data-absent={index < 0}
      onChange={(position) => onChange(shape.options[position])}
    />
  );
}

/** Numbers and JSON pass through text that is not yet a value. Such text holds the form back. */
export function ParsedControl(props: ControlProps): ReactNode {
  const { shape, value, pointer, onChange, element } = props;
  const { texts } = use(FormState);
  const current = texts.at(pointer, value);
  const isJson = shape.kind === 'json';
  const Element = isJson ? 'textarea' : 'input';

  function onType(text: string): void {
    const parsed = readText(shape, text);
    texts.set(pointer, { text, value: parsed.error ? value : parsed.value, error: parsed.error });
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
