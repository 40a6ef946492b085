import { type ComponentProps, type ReactNode, useMemo } from 'react';
import type { Diagnostic, JsonObject } from '../../../client/browser.ts';
import { Notice } from '../../ui/blocks.tsx';
import { printJson, sameJson } from '../../ui/json.ts';
import { useStored } from '../../ui/stored.ts';
import { Field } from './field.tsx';
import { FormState, type TypedTexts, useTypedTexts } from './form-state.ts';
import type { FieldError } from './model.ts';
import { parseJson } from './parse-json.ts';
import { type Shape, shapeOf } from './shape.ts';
import { seedValue } from './values.ts';

export interface Input {
  /** Absent for a route without a schema. */
  schema: JsonObject | undefined;
  shape: Shape | undefined;
  /** The one copy of the input. The form and the JSON editor both edit it. */
  text: string;
  value: unknown;
  /** Why the text is not JSON. */
  error: string | undefined;
  setText: (text: string) => void;
  setValue: (value: unknown) => void;
  reset: () => void;
}

interface InputSource {
  /** Where it is stored. */
  name: string;
  schema: JsonObject | undefined;
  /** What to start from, in place of the schema's empty value. */
  initial?: unknown;
  /** The input of the run on show. */
  recorded?: unknown;
}

/** An input, kept over rebuilds and refreshes. Until it is edited, it is that of the run on show. */
export function useInput({ name, schema, initial, recorded }: InputSource): Input {
  const [kept, setText] = useStored(name);
  const shape = useMemo(() => schema && shapeOf(schema, schema), [schema]);
  const seed = useMemo(() => printJson(initial ?? (shape && seedValue(shape)) ?? {}), [initial, shape]);
  const text = kept ?? (recorded === undefined ? seed : printJson(recorded));
  const { value, error } = useMemo(() => parseJson(text), [text]);
  return {
    schema,
    shape,
    text,
    value,
    error,
    setText,
    setValue: (next) => setText(printJson(next === undefined ? {} : next)),
    reset: () => setText(seed),
  };
}

interface SchemaFormProps {
  schema: JsonObject;
  value: unknown;
  onChange: (value: unknown) => void;
  errors?: readonly FieldError[];
  /** For a page that unmounts the form, and wants unfinished text back afterwards. */
  texts?: TypedTexts;
}

/** Fields for any JSON Schema. Inside a `<form>`, text that is not yet a value fails `reportValidity()`. */
export function SchemaForm({ schema, value, onChange, errors = [], texts }: SchemaFormProps): ReactNode {
  const shape = useMemo(() => shapeOf(schema, schema), [schema]);
  const ownTexts = useTypedTexts();
  const shown = value === undefined && shape.kind === 'object' ? {} : value;
  return (
    <FormState value={{ errors, texts: texts ?? ownTexts }}>
      <Field name="input" pointer="" required shape={shape} value={shown} onChange={onChange} />
    </FormState>
  );
}

export const formTab = { id: 'form', label: 'Form' };
export const jsonTab = { id: 'json', label: 'JSON' };

interface JsonEditorProps {
  input: Input;
  label?: string;
  /** Why the input cannot be sent. It hides `errors`, which are the route's. */
  error: string | undefined;
  errors?: Diagnostic[];
}

export function JsonEditor({ input, label = 'Input JSON', error, errors = [] }: JsonEditorProps): ReactNode {
  const messages = error ? [error] : [...new Set(errors.map(({ message }) => message))];
  return (
    <>
      <textarea
        ref={(node) => node?.setCustomValidity(error ?? '')}
        aria-label={label}
        aria-invalid={messages.length > 0}
        className="mono input-json"
        spellCheck={false}
        value={input.text}
        onChange={({ target }) => input.setText(target.value)}
      />
      {messages.map((message) => (
        <p key={message} className="field-error">
          {message}
        </p>
      ))}
    </>
  );
}

interface FormEditorProps {
  input: Input;
  errors?: Diagnostic[];
  texts: TypedTexts;
}

export function FormEditor({ input, errors, texts }: FormEditorProps): ReactNode {
  const { schema, shape } = input;
  if (!schema || !shape) return null;
  if (input.error) {
    return <Notice tone="warning">The input cannot be read. Mend it on the JSON tab, or reset it.</Notice>;
  }
  const isEmpty =
    shape.kind === 'object' && shape.properties.length === 0 && !shape.extra && sameJson(input.value, {});
  if (isEmpty) return <p className="muted">This route takes no input.</p>;
  return (
    <SchemaForm schema={schema} value={input.value} onChange={input.setValue} errors={errors} texts={texts} />
  );
}

/** It is never submitted. It is a form so that `reportValidity` can point at a field. */
export function Form(props: ComponentProps<'form'>): ReactNode {
  return <form {...props} onSubmit={(event) => event.preventDefault()} />;
}
