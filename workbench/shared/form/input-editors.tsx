import type { ReactNode } from 'react';
import type { Diagnostic } from '../../../client/browser.ts';
import { Notice } from '../../ui/blocks.tsx';
import { sameJson } from '../../ui/json.ts';
import type { TypedTexts } from './form-state.ts';
import { SchemaForm } from './schema-form.tsx';
import type { Input } from './use-input.ts';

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
